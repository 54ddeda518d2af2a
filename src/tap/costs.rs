//! A file of costs to deal from: one on each line, or a table with a `cost` column.

use std::path::{Path, PathBuf};

use crate::files::{self, FileError};
use crate::mana::{Cost, NotationError};
use crate::names::fold;

/// The headings of the column to read, without spaces or underscores.
const HEADINGS: [&str; 2] = ["cost", "manacost"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum CostsError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}:{line}: {source}{hint}", path.display())]
    Cost { path: PathBuf, line: usize, source: NotationError, hint: &'static str },
    #[error("{}: no costs; write one on each line, or in a column headed \"cost\"", .0.display())]
    Empty(PathBuf),
}

pub(crate) fn read(path: &Path) -> Result<Vec<Cost>, CostsError> {
    parse(path, &files::read_text(path)?)
}

fn parse(path: &Path, text: &str) -> Result<Vec<Cost>, CostsError> {
    let column = files::DELIMITERS.into_iter().find_map(|delimiter| cost_column(text, delimiter));
    let hint = if column.is_some() { "" } else { ". A table needs a column headed \"cost\"" };
    let cells = column.unwrap_or_else(|| (1..).zip(text.lines().map(String::from)).collect());
    let costs: Vec<Cost> = cells
        .into_iter()
        .filter(|(_, cell)| !cell.trim().is_empty() && !cell.trim().starts_with('#'))
        .map(|(line, cell)| {
            // A card with two faces is dealt as its first.
            let front = cell.split("//").next().unwrap_or_default();
            front.parse().map_err(|source| CostsError::Cost {
                path: path.into(),
                line,
                source,
                hint,
            })
        })
        .collect::<Result<_, _>>()?;
    if costs.is_empty() { Err(CostsError::Empty(path.into())) } else { Ok(costs) }
}

/// The cells under the heading, each with its line. Whatever is above the heading is a title.
fn cost_column(text: &str, delimiter: u8) -> Option<Vec<(usize, String)>> {
    let mut reader = files::table(text, delimiter);
    let mut rows = reader.records().flatten();
    let is_heading = |cell: &str| HEADINGS.contains(&fold(cell).replace([' ', '_'], "").as_str());
    let column = rows.find_map(|row| row.iter().position(is_heading))?;
    let cell = |row: csv::StringRecord| {
        // A row's position is that of the blank lines before it.
        let start = row.position()?;
        let skipped = text.get(start.byte() as usize..)?.bytes().take_while(|&byte| byte == b'\n');
        Some((start.line() as usize + skipped.count(), row.get(column)?.to_owned()))
    };
    Some(rows.filter_map(cell).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_tables_read_alike() {
        let files = [
            "# Mine\n1W\n\n {R/G}\n",
            "id,cost,upgraded_cost\n\"A, the first\",1W,W\nLand,,\nB,{G/R},\n",
            "My cards\n\nName;Mana Cost\nA;{1}{W} // {G}\nB;{R/G}",
            "COST\tname\n1w\tA\n{r/g}\tB\n",
        ];
        for text in files {
            let costs = parse(Path::new("costs"), text).unwrap();
            assert_eq!(costs, ["1W", "{R/G}"].map(|cost| cost.parse().unwrap()), "{text}");
        }
    }

    #[test]
    fn an_error_names_the_line_and_the_symbol() {
        let error = |text| parse(Path::new("costs"), text).unwrap_err().to_string();
        assert!(error("id,cost\nA,1W\n\nB,2Q\n").starts_with("costs:4: \"Q\""));
        assert!(error("1W\n\n2Q\n").starts_with("costs:3: \"Q\""));
        assert!(error("id,cost\n").starts_with("costs: no costs"));
    }
}
