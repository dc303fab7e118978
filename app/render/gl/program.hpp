#pragma once

#include <glad/gl.h>
#include <glm/glm.hpp>

#include <array>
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

    /// Throws std::runtime_error if the driver refuses it.
    void use(bool unfolded) const;
    /// These act on the program in use, and ignore a uniform that it lacks.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::mat3& value) const;
    void set(const char* uniform, const glm::mat4& value) const;
    void set_sampler(const char* uniform, int unit) const;

private:
    GLuint compile(bool unfolded) const;

    std::string_view file_name_;
    std::string_view defines_;
    /// For the globe and for unfolded views; 0 until compiled.
    mutable std::array<GLuint, 2> variants_{};
    mutable GLuint name_ = 0;
};

} // namespace hexplanet
