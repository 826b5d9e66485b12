#pragma once

#include "core/images/images.h"

namespace tilestride {

/// As encodePng(), for a picture that is drawn in bands, and so need not be held twice.
class PngEncoder {
public:
    /// The size must be within checkImageSize().
    explicit PngEncoder(QSize size);

    /// From the top down.
    void addRows(const QImage& band);
    [[nodiscard]] QByteArray finish() &&;

private:
    QSize m_size;
    QByteArray m_rows; ///< Each after the byte that names its filter.
};

} // namespace tilestride
