# Gives a copy of a program the libraries that a player may lack, and their licences. It runs after the build.
# Reads LICENCE (Dunlin's own), COMPILER and VCPKG (the installed triplet's folder, if there is one).
cmake_policy(VERSION 3.25)

# These belong to the player's machine: a copy of ours would not match its kernel, drivers or servers, and the drivers
# would be handed that copy too. libXss and libdecor are not among them, because a desktop can do without either.
set(dunlin_system_libraries
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z|zstd)\\.so"
    "^lib(GL|GLX|GLdispatch|EGL|GLESv2|OpenGL|vulkan|drm|gbm)\\.so"
    "^lib(X11|X11-xcb|Xext|Xcursor|Xi|Xfixes|Xrandr|Xrender|xcb.*|xkbcommon|wayland-.*)\\.so"
    "^lib(asound|pulse|pulse-simple|pipewire-.*|jack|dbus-1|udev)\\.so"
    "^(api|ext)-ms-")

# What is compiled into the program, by its Debian package.
set(dunlin_compiled_in libsdl2-image-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev libstb-dev)

function(dunlin_bundle program folder)
    cmake_path(GET COMPILER PARENT_PATH compiler_folder)
    set(windows_folders "")
    if(CMAKE_HOST_WIN32)
        set(windows_folders DIRECTORIES "${compiler_folder}" "${VCPKG}/bin")
    endif()
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" RESOLVED_DEPENDENCIES_VAR libraries ${windows_folders}
         PRE_EXCLUDE_REGEXES ${dunlin_system_libraries}
         POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]" "^/System/" "^/usr/lib/.*\\.dylib$")

    if(CMAKE_HOST_APPLE)
        cmake_path(GET program FILENAME name)
        include(BundleUtilities)
        fixup_bundle("${folder}/${name}" "" "")
        # Changing where a file looks for its libraries breaks its signature.
        get_bundle_all_executables("${folder}" changed)
        file(GLOB copies "${folder}/*.dylib")
        execute_process(COMMAND codesign --force --sign - ${copies} ${changed} COMMAND_ERROR_IS_FATAL ANY)
    elseif(CMAKE_HOST_WIN32)
        file(COPY ${libraries} DESTINATION "${folder}")
    else()
        file(MAKE_DIRECTORY "${folder}/lib")
        foreach(library IN LISTS libraries)
            cmake_path(GET library FILENAME name)
            file(COPY_FILE "${library}" "${folder}/lib/${name}")
        endforeach()
    endif()
    _dunlin_gather_licences("${folder}/licences" ${libraries})
endfunction()

function(_dunlin_gather_licences folder)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${LICENCE}" "${folder}/dunlin.txt")

    if(IS_DIRECTORY "${VCPKG}/share")
        file(GLOB ports RELATIVE "${VCPKG}/share" "${VCPKG}/share/*")
        foreach(port IN LISTS ports)
            file(COPY_FILE "${VCPKG}/share/${port}/copyright" "${folder}/${port}.txt" RESULT ignored)
        endforeach()
        return()
    endif()

    set(packages ${dunlin_compiled_in})
    set(missing "")
    foreach(library IN LISTS ARGN)
        # dpkg may know the file under /lib or /usr/lib, so it is asked for the last part.
        file(REAL_PATH "${library}" real)
        cmake_path(GET real FILENAME name)
        execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner ERROR_QUIET)
        if(real MATCHES "^(/usr)?/lib" AND owner MATCHES "^([^:, ]+)")
            list(APPEND packages ${CMAKE_MATCH_1})
        else()
            list(APPEND missing "${name}")
        endif()
    endforeach()
    foreach(package IN LISTS packages)
        set(notice "/usr/share/doc/${package}/copyright")
        if(NOT EXISTS "${notice}")
            list(APPEND missing ${package})
            continue()
        endif()
        file(COPY_FILE "${notice}" "${folder}/${package}.txt")
        # Debian's notices point to the long licences and do not repeat them.
        file(READ "${notice}" text)
        string(REGEX MATCHALL "/usr/share/common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" cited "${text}")
        foreach(licence IN LISTS cited)
            cmake_path(GET licence FILENAME name)
            file(COPY_FILE "${licence}" "${folder}/${name}.txt" RESULT ignored)
        endforeach()
    endforeach()
    if(missing)
        list(JOIN missing ", " missing)
        message(WARNING "No licence was found for ${missing}. Add them to ${folder} before you send it to anyone.")
    endif()
endfunction()
