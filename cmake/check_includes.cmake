# cmake -DPART=FOLDER -DALLOWED=PREFIXES -P check_includes.cmake
# Fails if a file of a part includes what the part may not.
cmake_minimum_required(VERSION 3.22)
cmake_path(GET PART FILENAME name)
cmake_path(GET PART PARENT_PATH parent)
cmake_path(GET parent FILENAME side)
list(APPEND ALLOWED ${name}/)
list(JOIN ALLOWED "|" allowed)

set(posix_names aio alloca dirent dlfcn endian err execinfo fcntl fnmatch ftw getopt glob grp langinfo
                libgen malloc netdb poll pthread pwd sched semaphore signal spawn strings syslog
                termios unistd utime wordexp)
set(windows_names conio direct io knownfolders objbase process psapi shellapi shlobj shlwapi tchar
                  "win[a-z0-9]*" "[a-z0-9]+api")
string(JOIN "|" names ${posix_names} ${windows_names})
set(system_header "^((arpa|asm|bits|linux|mach|net|netinet|sys)/.*|(${names})\\.h)$")
# Where they may be used: their home, the window's dealings with the desktop, and tests.
set(may_use_system
    "^(base/system/(posix|windows)|ui/window)/|(_test|_bench|testing)\\.[ch]pp$|/(testing|[a-z_]*tests)/")

file(GLOB_RECURSE files ${PART}/*.cpp ${PART}/*.hpp ${PART}/*.h)
foreach(file IN LISTS files)
  file(STRINGS ${file} lines REGEX "^ *# *include")
  file(RELATIVE_PATH within ${PART} ${file})
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^<\"]*[<\"]([^>\"]*).*" "\\1" header "${line}")
    set(fault "")
    if(line MATCHES "\"" OR EXISTS ${parent}/${header} OR EXISTS ${parent}/../core/${header})
      if(within MATCHES "^include/")
        set(fault "an installed header may include only installed ones")
      elseif(header MATCHES "\\.\\." OR NOT header MATCHES "^(${allowed})")
        set(fault "it is not one that ${name} owns, or that a part it links SHARES")
      endif()
    elseif(side STREQUAL "core" AND header MATCHES "^(SDL|imgui|glad|GL/|EGL/|X11/)")
      set(fault "core knows nothing of windows or OpenGL")
    endif()
    string(TOLOWER "${header}" lower_case)
    if(lower_case MATCHES "${system_header}" AND NOT "${name}/${within}" MATCHES "${may_use_system}")
      set(fault "what differs between systems belongs in core/base/system/posix and windows")
    endif()
    if(fault)
      message(SEND_ERROR "${file}: error: ${header} may not be included: ${fault}")
    endif()
  endforeach()
endforeach()
