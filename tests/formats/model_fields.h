#pragma once

#include "tests/support/files.h"

namespace tilestride {

/// One field of the model: how to give it an unusual value, and how to tell that a project has that value.
struct ModelField {
    QString name;     ///< "Tile::passage". What follows a space tells several cases of one field apart.
    QString lossName; ///< A regular expression that finds it in a loss.
    /// Each field has a cell to itself, so that any of them can be filled together.
    std::function<void(Project&, Cell)> fill;
    std::function<bool(const Project& read, const Project& filled, Cell)> isIn;
    bool onlyServesEditing = false; ///< An export may leave it out without a word, and a save may not.
    /// Makes only the record that `fill` makes to hold the value. Null if it needs none.
    std::function<void(Project&, Cell)> prepare;
    bool standsAlone = false; ///< It changes what other fields mean, so it is not mixed with them.
};

/// A level of one layer in which no field is filled. Its images are written to the folder.
[[nodiscard]] Project unfilledProject(const TempFolder& folder, QSize leastSize = {0, 0});
[[nodiscard]] const std::vector<ModelField>& modelFields();
[[nodiscard]] Cell cellOfField(std::size_t position);

/// The fields that are no content of their own, each with the reason.
[[nodiscard]] QMap<QString, QString> fieldsThatAreNoContent();

} // namespace tilestride
