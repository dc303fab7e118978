# Compiles on Debian for 64-bit Windows, with clang and MinGW-w64's headers and standard library.
# MinGW's own g++ 12 crashes on oneTBB.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(triple x86_64-w64-mingw32)
set(mingw /usr/${triple})
set(mingw_gcc /usr/lib/gcc/${triple}/12-posix)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)

# Every folder of headers is named, so that none of Linux's is seen. MinGW's come after clang's own.
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -idirafter ${mingw}/include")
# MinGW's standard library was built with emulated thread-local storage.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -femulated-tls -Xclang -fno-pch-timestamp")
# MinGW-w64 10's <intrin.h> repeats one of clang's functions, and includes a header that it deprecates.
string(APPEND CMAKE_CXX_FLAGS_INIT
       " -D__INTRINSIC_DEFINED___cpuidex -D_CLANG_DISABLE_CRT_DEPRECATION_WARNINGS")
# Its std::stable_sort calls a function that it deprecates itself, which clang 19 blames on the caller.
string(APPEND CMAKE_CXX_FLAGS_INIT " -Wno-deprecated-declarations")
foreach(folder c++ c++/${triple} c++/backward)
  string(APPEND CMAKE_CXX_FLAGS_INIT " -isystem ${mingw_gcc}/include/${folder}")
endforeach()
foreach(kind EXE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld-19 -static -pthread -B${mingw_gcc} -L${mingw_gcc}")
endforeach()

set(CMAKE_FIND_ROOT_PATH ${mingw})
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
