include(GNUInstallDirs)

# On Windows the program and its assets stand at the top of the folder that the player unpacks.
if(WIN32)
    set(program_dir .)
    set(data_dir .)
    set(doc_dir .)
else()
    set(program_dir "${CMAKE_INSTALL_BINDIR}")
    set(data_dir "${CMAKE_INSTALL_DATADIR}/pothole-rally")
    set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/pothole-rally")
endif()

# The program finds its assets by a path from its own folder, so an installation can be moved anywhere.
file(RELATIVE_PATH installed_assets "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/pothole-rally/assets")
target_compile_definitions(pothole_cli PRIVATE
    POTHOLE_VERSION="${PROJECT_VERSION}" POTHOLE_INSTALLED_ASSETS="${installed_assets}")

install(TARGETS pothole DESTINATION "${program_dir}")
install(DIRECTORY assets DESTINATION "${data_dir}" PATTERN art EXCLUDE)
install(FILES "${POTHOLE_ASSET_DIR}/fonts/game.ttf" DESTINATION "${data_dir}/assets/fonts")
install(FILES README.md LICENSE packaging/NOTICE DESTINATION "${doc_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
# The licences that NOTICE refers to: where Debian keeps them, or beside the font.
cmake_path(GET POTHOLE_FONT PARENT_PATH font_dir)
install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/BSD "${font_dir}/Apache-2.0"
    DESTINATION "${doc_dir}" OPTIONAL)
# Those of static libraries, where vcpkg keeps them.
file(GLOB licences "${SODIUM_INCLUDE_DIR}/../share/*/copyright")
foreach(licence IN LISTS licences)
    string(REGEX REPLACE ".*/(.+)/copyright" "\\1.txt" name "${licence}")
    install(FILES "${licence}" RENAME "${name}" DESTINATION "${doc_dir}/licences")
endforeach()

if(WIN32)
    install(TARGETS pothole-console DESTINATION "${program_dir}")
    set(CPACK_GENERATOR ZIP)
else()
    install(FILES packaging/pothole.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    install(FILES packaging/pothole-online.service DESTINATION lib/systemd/system)
    install(FILES packaging/pothole-rally.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES packaging/org.potholerally.PotholeRally.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES assets/icon.png RENAME pothole-rally.png
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
    set(CPACK_GENERATOR TGZ)
    if(EXISTS /etc/debian_version)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
endif()
set(CPACK_PACKAGE_NAME pothole-rally)
set(CPACK_PACKAGE_CONTACT "The Pothole Rally developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Top-down arcade racer for one to four players")
set(CPACK_PACKAGE_DESCRIPTION "Race a pack, friends or endless traffic from the Mekong Delta to Sa Pa.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
