# The build folder gets its own copy of the assets, so no path of the checkout is compiled in.
set(POTHOLE_ASSET_DIR "${PROJECT_BINARY_DIR}/assets")

if(NOT POTHOLE_RULES_ONLY)
    find_file(POTHOLE_FONT
        NAMES RobotoCondensed-BoldItalic.ttf DejaVuSansCondensed-BoldOblique.ttf
              LiberationSansNarrow-BoldItalic.ttf "Arial Narrow Bold Italic.ttf" arialbi.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
              /System/Library/Fonts/Supplemental "$ENV{WINDIR}/Fonts"
        PATH_SUFFIXES truetype/roboto/unhinted truetype/dejavu truetype/liberation TTF google-roboto
        NO_CMAKE_FIND_ROOT_PATH
        DOC "The game's font: Roboto Condensed Bold Italic, or any TrueType font with Vietnamese letters")
    if(NOT POTHOLE_FONT)
        message(FATAL_ERROR "No font found. Install Roboto Condensed (Debian: fonts-roboto-unhinted), "
                            "or pass -DPOTHOLE_FONT=/path/to/font.ttf")
    endif()
    configure_file("${POTHOLE_FONT}" "${POTHOLE_ASSET_DIR}/fonts/game.ttf" COPYONLY)
endif()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/copy_assets.cmake" CONTENT [[
file(COPY "@PROJECT_SOURCE_DIR@/assets/" DESTINATION "@POTHOLE_ASSET_DIR@" PATTERN art EXCLUDE)
]] @ONLY)
add_custom_target(pothole_assets ALL
    COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_BINARY_DIR}/copy_assets.cmake" COMMENT "Copying assets")
