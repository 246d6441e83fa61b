#pragma once

#include "app/features/export/measuring_page.h"
#include "core/io/byte_shares.h"

class QLabel;

namespace sinew {

class FieldForm;
class ShareBars;
class SizeCurve;

/// Where the bytes of the current export set go, and what another tolerance would save. Every figure comes from a
/// trial export.
class SizePage : public MeasuringPage {
    Q_OBJECT
public:
    explicit SizePage(Session& session);

protected:
    void catchUp() override;

private:
    struct Trial {
        double bytes = 0;
        double error = 0; ///< In metres.
        ByteShares shares;
    };

    /// Of the Document that shows, which may be a drag's.
    double tolerance() const;
    void tryNext();
    void present();

    FieldForm* form_;
    QLabel* outcome_;
    SizeCurve* curve_;
    ShareBars* bars_;
    Document tried_; ///< With no tolerance of its own.
    double usualTolerance_ = 0;
    std::map<double, Trial> trials_; ///< By tolerance.
};

} // namespace sinew
