#include "app/session/text.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"

#include <QCoreApplication>
#include <QTranslator>

namespace sinew::test {
namespace {

class Shouting : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override {
        return std::string_view(context) == "sinew::Message" ? QString(text).toUpper() : QString();
    }
};

TEST(Translation, ReachesCoresMessagesButNotTheirArguments) {
    Shouting shouting;
    QCoreApplication::installTranslator(&shouting);
    EXPECT_EQ(translated(Message::tr("Step %1: %2").arg("one", Message::tr("It is empty."))), "STEP one: IT IS EMPTY.");
}

TEST(Translation, TheCatalogueIsBuiltInAndHasCoresContext) {
    EXPECT_TRUE(QFile::exists(":/translations/sinew_en.qm"));
    EXPECT_THAT(contentOf(SINEW_SOURCE_DIR "/translations/sinew_en.ts"),
                testing::HasSubstr("<name>sinew::Message</name>"));
}

} // namespace
} // namespace sinew::test
