find_package(CLI11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main.cpp$")
add_library(sinew_cli STATIC ${cli_sources})
sinew_compile_by_folder(sinew_cli)
target_link_libraries(sinew_cli PUBLIC sinew_core PRIVATE CLI11::CLI11)
sinew_program(sinew-cli cli/main.cpp)
target_link_libraries(sinew-cli PRIVATE sinew_cli)
add_dependencies(sinew-cli sinew-import)

if(NOT SINEW_EDITOR)
    return()
endif()

file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER editor_sources EXCLUDE REGEX "/app/cli/|/app/main.cpp$")
add_library(sinew_editor STATIC ${editor_sources})
sinew_compile_by_folder(sinew_editor)
# Qt 6.4's moc cannot parse libstdc++'s <concepts>, so its include guard is defined beforehand.
set_target_properties(sinew_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_link_libraries(sinew_editor PUBLIC sinew_core Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender Qt6::Multimedia)
target_precompile_headers(sinew_editor PRIVATE
    <Eigen/Geometry> <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QFormLayout> <QKeyEvent> <QLabel>
    <QLineEdit> <QListWidget> <QPainter> <QPushButton> <QTimer> <QToolButton> <deque> <filesystem> <set> <span> <thread>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(sinew_editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

sinew_program(sinew WIN32 main.cpp)
target_link_libraries(sinew PRIVATE sinew_editor sinew_translations)
add_dependencies(sinew sinew-import)
