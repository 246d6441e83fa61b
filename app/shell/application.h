#pragma once

#include <QApplication>

namespace sinew {

/// A QApplication with the editor's name, theme and language. OpenGL is set up before Qt starts.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

private:
    static int& prepared(int& argc);
};

} // namespace sinew
