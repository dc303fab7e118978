# The build step behind hexplanet_embed. String literals compile far faster than number lists.
set(body "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND body "    if (name == \"${name}\") { return {\"${escaped}\", ${size}}; }\n")
endforeach()
file(WRITE ${OUTPUT} "#include <stdexcept>
#include <string>
#include <string_view>
namespace hexplanet {
std::string_view ${FUNCTION}(std::string_view name) {
${body}    throw std::out_of_range(\"no built-in file is named \" + std::string(name));
}
}
")
