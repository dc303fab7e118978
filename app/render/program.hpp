#pragma once

#include <glad/gl.h>
#include <glm/glm.hpp>

#include <string_view>

namespace hexplanet {

/// The shaders NAME.vert and NAME.frag. Each is compiled after `defines` and the .glsl files
/// that its stage shares.
class Program {
public:
    explicit Program(std::string_view name, std::string_view defines = "");
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const;
    /// These act on the program in use, and ignore a uniform that it lacks.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;
    void set_sampler(const char* uniform, int unit) const;

private:
    GLuint name_;
};

} // namespace hexplanet
