#pragma once

#include "world/routes/route_course.hpp"

namespace hexplanet {

/// Reads a cheapest route out of a finished search, taking at each tie the way nearer to the
/// course, which it bends round large obstacles. This settles on which side the route passes small
/// ones.
std::vector<Cell> cheapest_near(Course course, const RouteMarks& marks, const RouteMeeting& meeting,
                                const Fares& fares, const Progress* progress);

} // namespace hexplanet
