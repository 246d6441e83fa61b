#include "core/io/failure.h"

#include "core/io/encoding.h"
#include "core/io/json.h"

namespace sinew {

void explained(const Message& failure, const Progress& progress, const std::function<void()>& work) {
    const auto because = [&](const Message& cause) { return Error(Message::tr("%1 %2").arg(failure, cause)); };
    try {
        work();
    } catch (const MisencodedNames& error) {
        throw MisencodedNames(error, because(error.message()).message());
    } catch (const Error& error) {
        if (progress.cancelled())
            throw;
        throw because(error.message());
    } catch (const std::bad_alloc&) {
        throw because(Message::tr("There is not enough memory."));
    } catch (const std::filesystem::filesystem_error& error) {
        throw because(Message::tr("The system reports: %1.").arg(error.code().message()));
    } catch (const Json::exception& error) {
        throw because(Message::tr("It holds damaged data: %1.").arg(causeOf(error)));
    }
}

} // namespace sinew
