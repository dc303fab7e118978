#pragma once

#include <glad/gl.h>
#include <glm/glm.hpp>

#include <map>
#include <string_view>

namespace hexplanet {

/// The shaders NAME.vert and NAME.frag. Each is compiled after `defines` and the .glsl files
/// that its stage shares, when it is first used. Both texts must outlive the program.
class Program {
public:
    explicit Program(std::string_view name, std::string_view defines = "")
        : file_name_(name), defines_(defines) {}
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// The variant with more defines, which must also outlive it. Throws std::runtime_error if the
    /// driver refuses it.
    void use(std::string_view variant_defines) const;
    /// These act on the program in use, and ignore a uniform that it lacks.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::mat3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;
    void set_sampler(const char* uniform, int unit) const;

private:
    GLuint compile(std::string_view variant_defines) const;

    std::string_view file_name_;
    std::string_view defines_;
    /// By their defines; 0 until compiled.
    mutable std::map<std::string_view, GLuint> variants_;
    mutable GLuint name_ = 0;
};

} // namespace hexplanet
