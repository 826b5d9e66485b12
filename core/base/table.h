#pragma once

#include "core/base/id.h"
#include "core/base/shared.h"

#include <QHash>

#include <algorithm>
#include <vector>

namespace tilestride {

/// An ordered list of records, found by id. Copying costs nothing, and an edit copies only the record it touches.
template <typename Record>
class Table {
    using Rows = std::vector<Shared<Record>>;

public:
    using Key = decltype(Record::id);

    struct Iterator {
        typename Rows::const_iterator row;

        const Record& operator*() const { return **row; }
        void operator++() { ++row; }
        bool operator==(const Iterator&) const = default;
    };

    [[nodiscard]] Iterator begin() const { return {m_rows->begin()}; }
    [[nodiscard]] Iterator end() const { return {m_rows->end()}; }
    [[nodiscard]] int size() const { return static_cast<int>(m_rows->size()); }
    [[nodiscard]] bool empty() const { return m_rows->empty(); }
    [[nodiscard]] const Record& at(int position) const { return *m_rows->at(position); }
    [[nodiscard]] int positionOf(Key id) const { return m_positions.value(id, -1); }

    [[nodiscard]] const Record* find(Key id) const
    {
        const int position = positionOf(id);
        return position < 0 ? nullptr : &*(*m_rows)[position];
    }

    template <typename Predicate>
    [[nodiscard]] const Record* findIf(Predicate matches) const
    {
        for (const Record& record : *this)
            if (matches(record))
                return &record;
        return nullptr;
    }

    /// The record must exist.
    [[nodiscard]] const Record& operator[](Key id) const { return at(positionOf(id)); }
    /// The record must exist, and keep its id.
    Record& edit(Key id) { return m_rows.edit().at(positionOf(id)).edit(); }

    /// Appends the record, with a new id if it has none or if its id is taken.
    Key add(Record record)
    {
        while (!record.id || m_positions.contains(record.id))
            record.id = Key::make();
        const Key id = record.id;
        m_positions.insert(id, size());
        m_rows.edit().emplace_back(std::move(record));
        return id;
    }

    template <typename Predicate>
    void removeIf(Predicate matches)
    {
        if (!findIf(matches))
            return;
        std::erase_if(m_rows.edit(), [&](const Shared<Record>& row) { return matches(*row); });
        m_positions.clear();
        for (int position = 0; position < size(); ++position)
            m_positions.insert(at(position).id, position);
    }

    void remove(Key id)
    {
        removeIf([id](const Record& record) { return record.id == id; });
    }

    /// Puts the records into this order, which must name each of them once.
    void arrange(const std::vector<Key>& order)
    {
        Rows rows;
        for (const Key id : order)
            rows.push_back(m_rows->at(positionOf(id)));
        for (int position = 0; position < size(); ++position)
            m_positions.insert(order.at(position), position);
        m_rows = Shared<Rows>(std::move(rows));
    }

    [[nodiscard]] std::vector<const Record*> records() const
    {
        std::vector<const Record*> all;
        for (const Record& record : *this)
            all.push_back(&record);
        return all;
    }

    [[nodiscard]] std::vector<Key> ids() const
    {
        std::vector<Key> all;
        for (const Record& record : *this)
            all.push_back(record.id);
        return all;
    }

    /// Whether it is a copy that has not been edited since.
    [[nodiscard]] bool sharesWith(const Table& other) const { return m_rows.sharesWith(other.m_rows); }
    bool operator==(const Table& other) const { return m_rows == other.m_rows; }

private:
    Shared<Rows> m_rows;
    QHash<Key, int> m_positions;
};

} // namespace tilestride
