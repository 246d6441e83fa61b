# Qt is built with the host's moc and rcc, which must be of the same version as these sources.
function(qt_module name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "NEEDS;SUPPLY;WITH;WITHOUT")
    list(TRANSFORM given_WITH PREPEND FEATURE_)
    list(TRANSFORM given_WITHOUT PREPEND FEATURE_)
    dependency(qt6-${name} NEEDS ${given_NEEDS} SUPPLY ${given_SUPPLY} ON QT_UNITY_BUILD ${given_WITH}
        OFF QT_BUILD_EXAMPLES QT_BUILD_TESTS QT_GENERATE_SBOM ${given_WITHOUT}
        SET QT_HOST_PATH=/usr QT_HOST_PATH_CMAKE_DIR=${HOST_CMAKE_FOLDER})
endfunction()

qt_module(base NEEDS zlib WITH system_zlib direct2d
    SUPPLY install -D -t src/3rdparty/wintab /usr/include/wine/wine/windows/pktdef.h
        COMMAND cp ${here}/wintab.h.in src/3rdparty/wintab/wintab.h
    WITHOUT dbus direct2d1_1 icu pkg_config printsupport sql vulkan xml openssl schannel dtls http udpsocket dnslookup
    networkdiskcache sspi networklistmanager pdf textodfwriter textmarkdownreader textmarkdownwriter mdiarea wizard
    datetimeedit calendarwidget lcdnumber dial fontdialog fontcombobox columnview)
qt_module(svg NEEDS qt6-base)
# Its reader of scenes would need the extras.
qt_module(3d NEEDS qt6-base SUPPLY truncate --size 0 src/plugins/sceneparsers/CMakeLists.txt
    WITHOUT qt3d_assimp qt3d_animation qt3d_extras qt3d_input qt3d_logic qt3d_rhi_renderer)
# It only plays sound, so it goes without spatial audio, and without the shaders for video and their compiler.
qt_module(multimedia NEEDS qt6-base WITHOUT ffmpeg spatialaudio wmf
    SUPPLY sed -i "s/^find_package(Qt6 COMPONENTS ShaderTools)/function(qt_internal_add_shaders)\\nendfunction()/"
        src/multimedia/CMakeLists.txt
    COMMAND sed -i /Q_INIT_RESOURCE/d src/multimedia/video/qvideoframeformat.cpp
    COMMAND truncate --size 0 src/resonance-audio/CMakeLists.txt)
