# What makes a program at home on Windows. Its libraries are static, so that it needs no DLL beside it.
enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS SODIUM_STATIC UTF8PROC_STATIC)
set(SFML_STATIC_LIBRARIES ON)

set(stack_bytes 8388608) # As on Linux and macOS.
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
    add_link_options(/STACK:${stack_bytes} /MANIFEST:NO)
else()
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(-static LINKER:--stack,${stack_bytes})
endif()
# GCC does not align the stack for the AVX registers that it spills there.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

# The icon, the version and the manifest, for every program and test.
configure_file(packaging/windows/pothole.rc.in pothole.rc @ONLY)
add_library(windows_resources OBJECT "${PROJECT_BINARY_DIR}/pothole.rc")
set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "" LINKER_LANGUAGE CXX)
add_library(windows_program INTERFACE)
target_sources(windows_program INTERFACE "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:windows_resources>>")
target_link_libraries(windows_program INTERFACE shell32 winmm ws2_32)
link_libraries(windows_program)

# A program either has a console or has none. So pothole.exe is the game, and pothole.com is the same program
# with a console: a shell that is told `pothole` looks for .com first.
function(pothole_windows_programs)
    set_target_properties(pothole PROPERTIES WIN32_EXECUTABLE ON)
    if(MSVC)
        target_link_options(pothole PRIVATE /ENTRY:mainCRTStartup)
    endif()
    pothole_program(pothole-console src/main.cpp pothole_cli)
    set_target_properties(pothole-console PROPERTIES OUTPUT_NAME pothole SUFFIX .com
        PDB_NAME pothole-console ARCHIVE_OUTPUT_NAME pothole-console)
    add_dependencies(pothole pothole-console)
endfunction()
