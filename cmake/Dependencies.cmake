# The minimum versions are the oldest that the game has been built with.
find_package(fmt 9.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

# The name of utfcpp's CMake target differs from version to version, and it is only headers.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(Utfcpp::Utfcpp INTERFACE IMPORTED)
target_include_directories(Utfcpp::Utfcpp INTERFACE "${UTFCPP_INCLUDE_DIR}")

# Debian ships no CMake package for utf8proc.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
add_library(Utf8proc::Utf8proc UNKNOWN IMPORTED)
set_target_properties(Utf8proc::Utf8proc PROPERTIES
    IMPORTED_LOCATION "${UTF8PROC_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${UTF8PROC_INCLUDE_DIR}")

# Nor for libsodium, which is used for base 64.
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY NAMES sodium libsodium REQUIRED)
add_library(Sodium::Sodium UNKNOWN IMPORTED)
set_target_properties(Sodium::Sodium PROPERTIES
    IMPORTED_LOCATION "${SODIUM_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${SODIUM_INCLUDE_DIR}")

if(POTHOLE_RULES_ONLY)
    return()
endif()

# Nor for ENet.
find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)
add_library(ENet::ENet UNKNOWN IMPORTED)
set_target_properties(ENet::ENet PROPERTIES
    IMPORTED_LOCATION "${ENET_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${ENET_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "$<$<BOOL:${WIN32}>:ws2_32;winmm>")

find_package(CLI11 2.1 REQUIRED)
find_package(Freetype 2.12 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(SDL2 2.0.18 CONFIG REQUIRED) # For pads only.
set(OpenGL_GL_PREFERENCE LEGACY) # The one that SFML links.
find_package(OpenGL REQUIRED)
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
endif()
# SFML 2 spells its components in lower case. Asking for version 3 here would override the user's SFML_DIR.
find_package(SFML QUIET COMPONENTS Graphics Audio Network)
if(SFML_FOUND AND SFML_VERSION VERSION_GREATER_EQUAL 3)
    set(SFML_GRAPHICS SFML::Graphics)
    set(SFML_AUDIO SFML::Audio)
    set(SFML_NETWORK SFML::Network)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio network)
    set(SFML_GRAPHICS sfml-graphics)
    set(SFML_AUDIO sfml-audio)
    set(SFML_NETWORK sfml-network)
endif()
