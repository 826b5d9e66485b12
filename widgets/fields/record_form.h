#pragma once

#include "widgets/controls/controls.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace tilestride {

/// Rows that each show and edit a part of one record.
template <typename Record>
class RecordForm : public QWidget {
public:
    using Change = std::function<void(Record&)>;
    /// It is given the row's label, and what the user has done there.
    using Edit = std::function<void(const QString& label, const Change& change)>;

    explicit RecordForm(Edit edit) : m_edit(std::move(edit)), m_form(new QFormLayout(this))
    {
        m_form->setContentsMargins({});
        m_form->setVerticalSpacing(4);
    }

    [[nodiscard]] QFormLayout& form() const { return *m_form; }

    void showRecord(const Record& record)
    {
        const QScopedValueRollback showing(m_isShowing, true);
        for (const auto& show : m_shows)
            show(record);
    }

    /// `show` is called for each record, and `take` when `signal` says that the user has changed the field.
    template <typename Field, typename Signal, typename Show, typename Take>
    Field* add(const QString& label, const QString& tip, Field* field, Signal signal, Show show, Take take)
    {
        field->setToolTip(tip);
        if (std::is_same_v<Field, QCheckBox>)
            m_form->addRow(QString(), field);
        else
            addField(*m_form, label, field, tip);
        field->setObjectName("rule " + label);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_shows.push_back([=](const Record& record) { show(*field, record); });
        connect(field, signal, this, [=, this] {
            if (!m_isShowing)
                m_edit(label, [&](Record& record) { take(*field, record); });
        });
        return field;
    }

    template <typename Get, typename Set>
    QCheckBox* addFlag(const QString& label, const QString& tip, Get get, Set set)
    {
        return add(
            label, tip, new QCheckBox(label), &QCheckBox::clicked,
            [=](QCheckBox& box, const Record& record) { box.setChecked(get(record)); },
            [=](QCheckBox& box, Record& record) { set(record, box.isChecked()); });
    }

    QCheckBox* addFlag(const QString& label, const QString& tip, bool Record::*member)
    {
        return addFlag(label, tip, std::mem_fn(member), [member](Record& record, bool isOn) { record.*member = isOn; });
    }

    QLineEdit* addText(const QString& label, const QString& tip, QString Record::*member)
    {
        return add(
            label, tip, new QLineEdit, &QLineEdit::editingFinished,
            [=](QLineEdit& line, const Record& record) { line.setText(record.*member); },
            [=](QLineEdit& line, Record& record) { record.*member = line.text().trimmed(); });
    }

    template <typename Get, typename Set>
    QSpinBox* addNumber(const QString& label, const QString& tip, QSpinBox* spin, Get get, Set set)
    {
        return add(
            label, tip, spin, &QSpinBox::valueChanged,
            [=](QSpinBox& field, const Record& record) { field.setValue(get(record)); },
            [=](QSpinBox& field, Record& record) { set(record, field.value()); });
    }

    template <typename Get, typename Set>
    PairField* addPair(const QString& label, const QString& tip, PairField* pair, Get get, Set set)
    {
        for (QSpinBox* spin : pair->findChildren<QSpinBox*>())
            spin->setMinimumWidth(56);
        return add(
            label, tip, pair, &PairField::edited,
            [=](PairField& field, const Record& record) { field.setPoint(get(record)); },
            [=](PairField& field, Record& record) { set(record, field.point()); });
    }

    template <typename Get, typename Set>
    QComboBox* addChoice(const QString& label, const QString& tip, const QStringList& words, Get get, Set set)
    {
        auto* box = new QComboBox;
        box->addItems(words);
        return add(
            label, tip, box, &QComboBox::activated,
            [=](QComboBox& field, const Record& record) { field.setCurrentIndex(get(record)); },
            [=](QComboBox& field, Record& record) { set(record, field.currentIndex()); });
    }

    /// A row that is there only for some records.
    void showOnlyIf(QWidget* field, const std::function<bool(const Record&)>& applies)
    {
        m_shows.push_back([=, this](const Record& record) { m_form->setRowVisible(field, applies(record)); });
    }

private:
    Edit m_edit;
    QFormLayout* m_form;
    std::vector<std::function<void(const Record&)>> m_shows;
    bool m_isShowing = false;
};

} // namespace tilestride
