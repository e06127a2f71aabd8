#pragma once

#include <SDL3/SDL_opengl.h>  // IWYU pragma: export
#include <SDL3/SDL_video.h>

// Windows' OpenGL library exports only version 1.1. The driver is asked for the rest.
#define WORKBENCH_GL_FUNCTIONS(EACH)                                  \
    EACH(PFNGLATTACHSHADERPROC, glAttachShader)                       \
    EACH(PFNGLBINDBUFFERPROC, glBindBuffer)                           \
    EACH(PFNGLBINDVERTEXARRAYPROC, glBindVertexArray)                 \
    EACH(PFNGLBUFFERDATAPROC, glBufferData)                           \
    EACH(PFNGLCOMPILESHADERPROC, glCompileShader)                     \
    EACH(PFNGLCREATEPROGRAMPROC, glCreateProgram)                     \
    EACH(PFNGLCREATESHADERPROC, glCreateShader)                       \
    EACH(PFNGLDELETEBUFFERSPROC, glDeleteBuffers)                     \
    EACH(PFNGLDELETEPROGRAMPROC, glDeleteProgram)                     \
    EACH(PFNGLDELETESHADERPROC, glDeleteShader)                       \
    EACH(PFNGLDELETEVERTEXARRAYSPROC, glDeleteVertexArrays)           \
    EACH(PFNGLDRAWARRAYSINSTANCEDPROC, glDrawArraysInstanced)         \
    EACH(PFNGLENABLEVERTEXATTRIBARRAYPROC, glEnableVertexAttribArray) \
    EACH(PFNGLGENBUFFERSPROC, glGenBuffers)                           \
    EACH(PFNGLGENVERTEXARRAYSPROC, glGenVertexArrays)                 \
    EACH(PFNGLGETPROGRAMINFOLOGPROC, glGetProgramInfoLog)             \
    EACH(PFNGLGETPROGRAMIVPROC, glGetProgramiv)                       \
    EACH(PFNGLGETSHADERINFOLOGPROC, glGetShaderInfoLog)               \
    EACH(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation)           \
    EACH(PFNGLLINKPROGRAMPROC, glLinkProgram)                         \
    EACH(PFNGLSHADERSOURCEPROC, glShaderSource)                       \
    EACH(PFNGLUNIFORM1FPROC, glUniform1f)                             \
    EACH(PFNGLUNIFORM3FVPROC, glUniform3fv)                           \
    EACH(PFNGLUNIFORMMATRIX4FVPROC, glUniformMatrix4fv)               \
    EACH(PFNGLUSEPROGRAMPROC, glUseProgram)                           \
    EACH(PFNGLVERTEXATTRIBDIVISORPROC, glVertexAttribDivisor)         \
    EACH(PFNGLVERTEXATTRIBPOINTERPROC, glVertexAttribPointer)

namespace workbench {

#define WORKBENCH_DECLARE(Type, name) inline Type name = nullptr;
WORKBENCH_GL_FUNCTIONS(WORKBENCH_DECLARE)  // NOLINT(readability-identifier-naming)
#undef WORKBENCH_DECLARE

/// Call it once there is a context of OpenGL 3.3, which has them all.
inline void load_gl_functions() {
#define WORKBENCH_LOAD(Type, name) name = reinterpret_cast<Type>(SDL_GL_GetProcAddress(#name));
    WORKBENCH_GL_FUNCTIONS(WORKBENCH_LOAD)
#undef WORKBENCH_LOAD
}

}  // namespace workbench
