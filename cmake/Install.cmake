include(GNUInstallDirs)

# The program finds its assets by a path from its own folder, so an installation can be moved anywhere.
set(data_dir "${CMAKE_INSTALL_DATADIR}/pothole-rally")
file(RELATIVE_PATH installed_assets "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/pothole-rally/assets")
target_compile_definitions(pothole_cli PRIVATE
    POTHOLE_VERSION="${PROJECT_VERSION}" POTHOLE_INSTALLED_ASSETS="${installed_assets}")

install(TARGETS pothole)
install(DIRECTORY assets DESTINATION "${data_dir}" PATTERN art EXCLUDE)
install(FILES "${POTHOLE_ASSET_DIR}/fonts/game.ttf" DESTINATION "${data_dir}/assets/fonts")
install(FILES packaging/pothole-rally.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assets/icon.png RENAME pothole-rally.png
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")
set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/pothole-rally")
install(FILES README.md LICENSE packaging/NOTICE DESTINATION "${doc_dir}")
install(DIRECTORY docs DESTINATION "${doc_dir}")
# The licences that NOTICE refers to, where the system keeps them.
install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/BSD DESTINATION "${doc_dir}" OPTIONAL)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME pothole-rally)
set(CPACK_PACKAGE_CONTACT "The Pothole Rally developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Top-down arcade road racer for one or two players")
set(CPACK_PACKAGE_DESCRIPTION "Race a bot, a friend or endless traffic from the Mekong Delta to Sa Pa.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
