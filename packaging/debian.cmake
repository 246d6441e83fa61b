set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sinew)
# Debian requires an address. The project has none, so the default is in a domain that is reserved for that.
set(CPACK_PACKAGE_CONTACT "The Sinew authors <nobody@sinew.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Build skeletons, paint skin weights, animate, and export glTF or FBX that a
game engine plays as it looked in the editor. This package holds the editor,
the command line, and the C++ library with its headers.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(SINEW_EDITOR)
    # What is loaded at run time. The plugins for X11 and for Qt3D's renderer come with libraries that are linked.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "ffmpeg, fonts-inter, hicolor-icon-theme, libgl1, libgl1-mesa-dri, qt6-wayland,\
 qt6-svg-plugins | libqt6svg6 (<< 6.7)")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n")
endif()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT
    "sinew (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n" @ONLY)
execute_process(COMMAND gzip -9nf changelog WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${doc_folder})

file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
