# A module includes only its own headers and those of the modules that it names in CMakeLists.txt.
# LINKS is a script that sets `modules`, and `links_of_NAME` for each. SCRATCH is a folder to write in.
cmake_minimum_required(VERSION 3.22)

# The module that a file belongs to, from its path inside the project.
function(module_of path result)
    cmake_path(NORMAL_PATH path)
    string(REGEX MATCH "^(src|include/pothole)/([^/]+)/" found "${path}")
    set(${result} "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# What is wrong with `file` including `header`, or nothing. Headers are looked for as the compiler does.
function(check_include root file header result)
    module_of("${file}" module)
    cmake_path(GET file PARENT_PATH folder)
    set(fault "")
    if(header MATCHES "^(SFML/|SDL)")
        if(NOT file MATCHES "^src/platform/")
            set(fault "only src/platform sees SFML and SDL")
        endif()
    elseif(EXISTS "${root}/${folder}/${header}")
        module_of("${folder}/${header}" owner)
        if(NOT owner STREQUAL module)
            set(fault "a relative path must not leave the module")
        endif()
    elseif(EXISTS "${root}/src/${header}" AND file MATCHES "^include/")
        set(fault "a public header must not need a private one")
    else()
        foreach(place IN ITEMS include src)
            module_of("${place}/${header}" owner)
            if(EXISTS "${root}/${place}/${header}" AND NOT owner STREQUAL module AND NOT owner IN_LIST links_of_${module})
                set(fault "${module} does not link ${owner}")
            endif()
        endforeach()
    endif()
    set(${result} "${fault}" PARENT_SCOPE)
endfunction()

function(find_faults root result)
    set(include_line "^[ \t]*#[ \t]*include[ \t]*[<\"]([^>\"]+)")
    set(faults "")
    file(GLOB_RECURSE files RELATIVE "${root}" "${root}/src/*.[ch]pp" "${root}/include/*.[ch]pp")
    list(REMOVE_ITEM files src/main.cpp)
    foreach(file IN LISTS files)
        module_of("${file}" module)
        if(NOT module IN_LIST modules)
            list(APPEND faults "${file}: is in no module")
        endif()
        file(STRINGS "${root}/${file}" lines REGEX "${include_line}" ENCODING UTF-8)
        foreach(line IN LISTS lines)
            string(REGEX MATCH "${include_line}" found "${line}")
            set(header "${CMAKE_MATCH_1}")
            check_include("${root}" "${file}" "${header}" fault)
            if(fault)
                list(APPEND faults "${file}: ${header}: ${fault}")
            endif()
        endforeach()
    endforeach()
    set(${result} "${faults}" PARENT_SCOPE)
endfunction()

# A small project with one fault of each kind, to show that the check can see them.
function(prove_the_check)
    set(modules low middle high)
    set(links_of_middle low)
    set(links_of_high middle)
    file(REMOVE_RECURSE "${SCRATCH}")
    foreach(file IN ITEMS include/pothole/low/open.hpp src/low/inner.hpp src/middle/inner.hpp src/stray/lost.cpp)
        file(WRITE "${SCRATCH}/${file}" "")
    endforeach()
    file(WRITE "${SCRATCH}/include/pothole/middle/open.hpp" [[#include "low/inner.hpp"]])
    file(WRITE "${SCRATCH}/src/high/all.cpp" [[
#include "middle/inner.hpp"
#include "pothole/middle/open.hpp"
#include "../middle/inner.hpp"
#include "low/inner.hpp"
#  include <pothole/low/open.hpp>
#include <SFML/Audio.hpp>
#include <SDL.h>
#include <vector>
]])
    set(expected
        "include/pothole/middle/open.hpp: low/inner.hpp: a public header must not need a private one"
        "src/high/all.cpp: ../middle/inner.hpp: a relative path must not leave the module"
        "src/high/all.cpp: low/inner.hpp: high does not link low"
        "src/high/all.cpp: pothole/low/open.hpp: high does not link low"
        "src/high/all.cpp: SFML/Audio.hpp: only src/platform sees SFML and SDL"
        "src/high/all.cpp: SDL.h: only src/platform sees SFML and SDL"
        "src/stray/lost.cpp: is in no module")
    find_faults("${SCRATCH}" faults)
    if(NOT faults STREQUAL expected)
        message(FATAL_ERROR "The check itself is broken. In ${SCRATCH} it finds: ${faults}")
    endif()
endfunction()

prove_the_check()
include("${LINKS}")
find_faults("${SOURCE}" faults)
if(faults)
    list(JOIN faults "\n " lines)
    message(FATAL_ERROR "Includes that cross a module's wall (see USES in CMakeLists.txt):\n ${lines}")
endif()
