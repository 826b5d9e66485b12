#pragma once

#include <QScrollArea>

namespace tilestride {

/// A column of fields that scrolls. The wheel scrolls it wherever the pointer is, and so never edits a field by chance.
class ScrollingForm : public QScrollArea {
public:
    ScrollingForm();

    [[nodiscard]] QSize sizeHint() const override { return {280, 400}; }

private:
    QObject* m_wheelPasser;
};

} // namespace tilestride
