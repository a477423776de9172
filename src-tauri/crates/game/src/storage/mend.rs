//! Keeps all that is good in a document that cannot be read whole.
//!
//! It knows no stored type. It puts each part in turn into a blank document, and asks whether that
//! can be read. A blank is small, so the work grows in step with the document.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;
use serde_json::value::Index;

/// Whether a value could stand in the place that is being mended.
type Fits<'a> = &'a dyn Fn(Value) -> bool;

/// One place in three documents. It is `Null` in those that lack it.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) found: &'a Value,
    /// In the previous copy, which may be no better.
    pub(super) older: &'a Value,
    /// In a new player's file.
    pub(super) blank: &'a Value,
}

impl Place<'_> {
    /// What was found, with each bad entry as it was in the previous copy, or else as in the blank.
    pub(super) fn mend(self, fits: Fits) -> Value {
        if fits(self.found.clone()) {
            return self.found.clone();
        }
        match (self.found, self.blank) {
            (Value::Object(found), Value::Object(blank)) => {
                self.mend_fields(found.keys().chain(blank.keys()).collect(), fits)
            }
            (Value::Array(items), Value::Array(blank)) if blank.len() <= 1 => {
                self.mend_list(items, blank.first(), fits)
            }
            (Value::Array(_), Value::Array(tuple)) => {
                self.mend_fields((0..tuple.len()).collect(), fits)
            }
            _ if self.older.is_null() => self.blank.clone(),
            _ => Place { found: self.older, older: &Value::Null, ..self }.mend(fits),
        }
    }

    fn mend_fields<K: Index + Copy>(self, keys: BTreeSet<K>, fits: Fits) -> Value {
        let mend_within = |whole: &Value, key: K| {
            let field =
                Place { found: &self.found[key], older: &self.older[key], blank: &whole[key] };
            field.mend(&|value| {
                let mut whole = whole.clone();
                whole[key] = value;
                fits(whole)
            })
        };
        let mut kept = self.blank.clone();
        for &key in &keys {
            let field = mend_within(self.blank, key);
            if field != kept[key] {
                kept[key] = field;
            }
        }
        // A number may fit only beside its fellows, as a streak does beside the wins.
        for &key in keys.iter().filter(|&&key| self.blank[key].is_number()) {
            kept[key] = mend_within(&kept, key);
        }
        kept
    }

    /// A bad item is mended within if the list has a `blank` one, as that of people does. Any other
    /// is taken whole from the previous copy, or goes.
    fn mend_list(self, items: &[Value], blank: Option<&Value>, fits: Fits) -> Value {
        let fits_alone = |item: &&Value| fits(Value::Array(vec![(*item).clone()]));
        let good: Vec<_> = items.iter().map(|item| Some(item).filter(fits_alone)).collect();

        // An item's older self has its id, or its place if nothing else in the list has changed.
        let older = self.older.as_array().map_or(&[][..], Vec::as_slice);
        let by_id: HashMap<_, _> =
            older.iter().filter_map(|it| Some((it.get("id")?, it))).collect();
        let is_unchanged = older.len() == items.len()
            && good.iter().zip(older).all(|(item, old)| item.is_none_or(|item| item == old));
        let older_self = |index: usize| match is_unchanged {
            true => older.get(index),
            false => by_id.get(&items[index]["id"]).copied(),
        };
        let kept = items.iter().enumerate().filter_map(|(index, found)| match blank {
            Some(blank) if good[index].is_none() && found.is_object() => {
                let older = older_self(index).unwrap_or(&Value::Null);
                Some(Place { found, older, blank }.mend(&|item| fits_alone(&&item)))
            }
            _ => good[index].or_else(|| older_self(index).filter(fits_alone)).cloned(),
        });
        let kept: Vec<_> = kept.collect();
        if fits(kept.clone().into()) {
            return kept.into();
        }

        // Items that rule each other out, as two unfinished matches of a kind do: the first stays.
        let mut agreed = Vec::new();
        for item in kept {
            agreed.push(item);
            if !fits(agreed.clone().into()) {
                agreed.pop();
            }
        }
        if agreed.is_empty() { self.blank.clone() } else { agreed.into() }
    }
}
