#include "render/gl/program.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>
#include <string>

namespace hexplanet {

std::string_view shader_source(std::string_view name);

GLuint Program::compile(std::string_view variant_defines) const {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const bool vertex = stage == GL_VERTEX_SHADER;
        const std::string source =
            fmt::format("#version 330 core\n{}\n{}\n{}{}{}\n#line 1\n{}", defines_, variant_defines,
                        shader_source("lattice.glsl"), vertex ? shader_source("view.glsl") : "",
                        shader_source("light.glsl"),
                        shader_source(fmt::format("{}.{}", file_name_, vertex ? "vert" : "frag")));
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        if (log[0] == 0) {
            glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        if (log[0] == 0) {
            glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        }
        glDeleteProgram(program);
        const std::string_view reason(log.data());
        throw std::runtime_error(fmt::format("the graphics driver refused the {} shader ({}); "
                                             "update it, or set LIBGL_ALWAYS_SOFTWARE=1",
                                             file_name_, reason.substr(0, reason.find('\n'))));
    }
    return program;
}

Program::~Program() {
    for (const auto& [defines, variant] : variants_) {
        glDeleteProgram(variant);
    }
}

void Program::use(std::string_view variant_defines) const {
    GLuint& variant = variants_[variant_defines];
    name_ = variant = variant != 0 ? variant : compile(variant_defines);
    glUseProgram(name_);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, const glm::vec2& value) const {
    glUniform2fv(glGetUniformLocation(name_, uniform), 1, &value[0]);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
    glUniform3fv(glGetUniformLocation(name_, uniform), 1, &value[0]);
}

void Program::set(const char* uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0][0]);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0][0]);
}

void Program::set_sampler(const char* uniform, int unit) const {
    glUniform1i(glGetUniformLocation(name_, uniform), unit);
}

} // namespace hexplanet
