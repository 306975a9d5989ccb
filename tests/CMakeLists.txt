find_package(doctest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC doctest::doctest pothole_base)
target_compile_definitions(test_support
    PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    PRIVATE POTHOLE_ASSET_DIR="${POTHOLE_ASSET_DIR}" POTHOLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        POTHOLE_PROGRAM="pothole$<$<BOOL:${WIN32}>:.com>")
set_source_files_properties(support/main.cpp support/process_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The sanitizers make slow tests far slower, and their own bookkeeping spoils any measure of memory.
if(POTHOLE_SANITIZE)
    set(left_out --test-suite-exclude=slow,memory)
endif()

# These need fork(), a POSIX shell, or Linux's packages.
if(WIN32)
    set(impossible "/(forked_copy|mishaps_test|net/limits_test|golly_test)\\.cpp$")
elseif(APPLE)
    set(impossible "/golly_test\\.cpp$")
endif()

# One program for each folder of tests, and one CTest entry for each *_test.cpp in it.
function(pothole_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(impossible)
        list(FILTER sources EXCLUDE REGEX "${impossible}")
    endif()
    if(NOT sources)
        return()
    endif()
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    add_dependencies(${folder}_tests pothole_assets)
    # The code under test is optimised; optimising the assertions too only slows the build.
    if(NOT MSVC)
        target_compile_options(${folder}_tests PRIVATE -O0)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(stem "${source}" NAME_WE)
        add_test(NAME ${folder}/${stem} COMMAND ${folder}_tests "--source-file=*/${stem}.cpp" ${left_out})
        set_tests_properties(${folder}/${stem} PROPERTIES
            TIMEOUT 1800 FAIL_REGULAR_EXPRESSION "assertions: +0 \\|")
    endforeach()
endfunction()

get_property(modules GLOBAL PROPERTY POTHOLE_MODULES)
foreach(module IN LISTS modules)
    pothole_tests(${module} pothole_${module})
endforeach()

if(TARGET audio_tests)
    target_link_libraries(audio_tests PRIVATE ${SFML_AUDIO})
endif()

if(TARGET platform_tests)
    target_link_libraries(platform_tests PRIVATE SDL2::SDL2)
    target_link_libraries(scenes_tests PRIVATE SDL2::SDL2)
endif()

if(TARGET net_tests AND TARGET pothole)
    add_dependencies(net_tests pothole pothole-dice-load)
endif()

if(TARGET pothole)
    add_dependencies(cli_tests pothole)
endif()

if(TARGET pothole AND X11_FOUND)
    pothole_tests(window pothole_cli)
    add_dependencies(window_tests pothole)
    if(SFML_VERSION VERSION_LESS 3)
        target_compile_definitions(window_tests PRIVATE POTHOLE_OPENAL)
    endif()
endif()

if(TARGET pothole_scenes)
    pothole_tests(released_api pothole_scenes pothole_trials)
endif()

# These start the game thousands of times, and every file it writes is synced.
if(TARGET scenes_tests AND UNIX AND IS_DIRECTORY /dev/shm)
    set_tests_properties(scenes/every_screen_test scenes/random_play_test PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()

# The longest go first, so that no core waits for one of them at the end.
if(TARGET scenes_tests)
    set_tests_properties(scenes/every_screen_test scenes/random_play_test trials/slices_test PROPERTIES COST 100)
    set_tests_properties(online/fair_line_test online/poor_line_test PROPERTIES COST 200)
endif()

# Only libFuzzer can run this, but every build compiles it so that it keeps up with the code.
add_library(minigames_fuzz OBJECT fuzz/minigames_fuzz.cpp)
target_link_libraries(minigames_fuzz PRIVATE pothole_plane pothole_dice)
add_library(track_fuzz OBJECT fuzz/track_fuzz.cpp)
target_link_libraries(track_fuzz PRIVATE pothole_race)
add_library(replay_fuzz OBJECT fuzz/replay_fuzz.cpp)
target_link_libraries(replay_fuzz PRIVATE pothole_replay)
add_library(share_text_fuzz OBJECT fuzz/share_text_fuzz.cpp)
target_link_libraries(share_text_fuzz PRIVATE pothole_editor)
if(TARGET pothole_online)
    add_library(online_fuzz OBJECT fuzz/online_fuzz.cpp)
    target_link_libraries(online_fuzz PRIVATE pothole_online)
endif()
add_library(life_fuzz OBJECT fuzz/life_fuzz.cpp)
target_link_libraries(life_fuzz PRIVATE pothole_life)

target_link_libraries(life_tests PRIVATE ZLIB::ZLIB)

if(NOT POTHOLE_RULES_ONLY)
    set(links "set(modules ${modules})\n")
    foreach(module IN LISTS modules)
        get_target_property(libraries pothole_${module} LINK_LIBRARIES)
        list(FILTER libraries INCLUDE REGEX "^pothole_")
        list(TRANSFORM libraries REPLACE "^pothole_" "")
        string(APPEND links "set(links_of_${module} ${libraries})\n")
    endforeach()
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/module_links.cmake" "${links}")
    add_test(NAME module_walls COMMAND "${CMAKE_COMMAND}"
        "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DLINKS=${CMAKE_CURRENT_BINARY_DIR}/module_links.cmake"
        "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/faulty_project" -P "${CMAKE_CURRENT_SOURCE_DIR}/module_walls.cmake")
endif()

if(TARGET pothole_platform AND CMAKE_OBJDUMP AND NOT MSVC)
    add_test(NAME race/rules_are_pure COMMAND "${CMAKE_COMMAND}"
        "-DRULES=$<TARGET_FILE:pothole_race>" "-DWITNESS=$<TARGET_FILE:pothole_platform>"
        "-DNM=${CMAKE_NM}" "-DOBJDUMP=${CMAKE_OBJDUMP}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/rules_are_pure.cmake")
endif()
