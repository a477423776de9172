//! What the model asks of the store: matches from History, a backup, and the rewrites that a
//! restore or an amendment needs.

use super::Session;
use crate::cue::Cue;
use crate::fact::What;
use crate::household::Household;
use crate::household::people::Amendment;
use crate::model::{Request, Restore};
use crate::person::history::HistoryFilter;
use crate::records::Records;
use crate::records::merge::{Merged, amend, merge};
use crate::records::plan::RestorePlan;
use crate::records::reset::reset;
use crate::refusal::Refusal;
use crate::screens::review::ReviewScreen;
use crate::screens::{Go, Lookup, Screen};
use crate::storage::{Folder, Rewrite, backup};
use crate::view::restore::RestoreView;

/// A rewrite that is under way, and what it is for.
pub(super) struct Rewriting {
    rewrite: Rewrite,
    occasion: Occasion,
}

enum Occasion {
    Restore(RestorePlan),
    Amendment { changes_who: bool },
}

impl<F: Folder> Session<F> {
    /// Says whether there is anything new to show.
    pub(super) async fn serve_requests(&mut self) -> bool {
        if let Some(request) = self.model.request.take() {
            let outcome = self.carry_out(request).await;
            self.model.follow(outcome);
        }
        let has_rewritten = self.rewrite_some().await;
        let model = &mut self.model;
        if let Screen::History(screen) = &mut model.screen
            && let Some((filter, count)) = screen.wanted(&model.household)
        {
            let me = model.household.device.current;
            screen.take(
                self.store
                    .find(&mut model.household, count, |totals, fact| {
                        totals.in_history(fact, me, filter)
                    })
                    .await,
            );
        }
        has_rewritten
    }

    async fn carry_out(&mut self, request: Request) -> Result<Go, Refusal> {
        match request {
            Request::Find(lookup) => return self.find(lookup).await,
            Request::BackUp => {
                let (facts, unread) = self.store.facts(&mut self.model.household).await;
                let text = backup::write(&self.model.household.records(facts))?;
                let missing = self.store.missing().saturating_add(unread.unwrap_or(0));
                self.model.cues.push(Cue::BackedUp { text, missing });
            }
            Request::PlanRestore => {
                let restore = self.model.restore.take().ok_or(Refusal::NotAvailable)?;
                let (_, merged, plan) = self.plan(&restore).await?;
                self.model.restore =
                    Some(Restore { view: Some(RestoreView::of(plan, &merged)), ..restore });
            }
            Request::Restore => {
                let restore = self.model.restore.take().ok_or(Refusal::NotAvailable)?;
                let (ours, Merged { records, totals, .. }, plan) = self.plan(&restore).await?;
                let rewrite = self.store.rewrite(records, totals).restoring_onto(&ours.facts);
                let rewrite =
                    if plan.removed.is_empty() { rewrite } else { rewrite.removing_a_person() };
                self.rewriting = Some(Rewriting { rewrite, occasion: Occasion::Restore(plan) });
            }
            Request::Amend { amendment, changes_who } => {
                let rewrite = self.amended(amendment).await?;
                self.rewriting =
                    Some(Rewriting { rewrite, occasion: Occasion::Amendment { changes_who } });
            }
        }
        Ok(Go::Stay)
    }

    async fn find(&mut self, lookup: Lookup) -> Result<Go, Refusal> {
        let (household, any) = (&mut self.model.household, HistoryFilter::default());
        let me = household.device.current;
        match lookup {
            Lookup::ReviewMatch(id) => {
                let found = self.store.find(household, 1, |totals, fact| {
                    totals.in_history(fact, me, any).filter(|_| fact.id == id)
                });
                let ended = found.await.pop().ok_or(Refusal::NotAvailable)?.replay();
                Ok(Go::Across(ReviewScreen::of_match(ended, household).into()))
            }
            Lookup::ReviewLink(link) => {
                let ids = [link.id_as_sent(), link.id_as_received()];
                let found = self.store.find(household, 1, |totals, fact| {
                    fact.finished().filter(|it| ids.contains(&it.id) && !totals.is_undone(fact))
                });
                let review = match found.await.pop() {
                    Some(finished) => ReviewScreen::of_match(finished.replay(), household),
                    None => ReviewScreen::of_record(link.record),
                };
                self.model.cues.push(Cue::LinkIsOver);
                Ok(Go::Afresh(review.into()))
            }
        }
    }

    /// Refused unless every file can be read, since a rewrite would drop any that cannot.
    async fn all_records(&mut self) -> Result<Records, Refusal> {
        match self.store.facts(&mut self.model.household).await {
            (facts, None) if self.store.can_rewrite() => Ok(self.model.household.records(facts)),
            _ => Err(Refusal::FilesOutOfReach),
        }
    }

    async fn plan(&mut self, restore: &Restore) -> Result<(Records, Merged, RestorePlan), Refusal> {
        let ours = self.all_records().await?;
        let merged = merge(&ours, &restore.backup, &restore.answers);
        let plan = RestorePlan::of(&ours, self.model.household.totals(), &merged);
        Ok((ours, merged, plan))
    }

    async fn amended(&mut self, amendment: Amendment) -> Result<Rewrite, Refusal> {
        let mut records = self.all_records().await?;
        let totals = self.model.household.totals();
        let facts = match amendment {
            Amendment::Reset(of) => vec![reset(of, &records.facts, totals)],
            Amendment::Facts { facts, device } => {
                records.device = device;
                facts
            }
        };
        let removes = facts.iter().any(|what| matches!(what, What::Removed { .. }));
        let Merged { records, totals, .. } = amend(records, facts);
        let rewrite = self.store.rewrite(records, totals);
        Ok(if removes { rewrite.removing_a_person() } else { rewrite })
    }

    /// Takes one step of the rewrite. False if none is under way.
    async fn rewrite_some(&mut self) -> bool {
        let Some(mut rewriting) = self.rewriting.take() else { return false };
        let model = &mut self.model;
        model.saving = None;
        match self.store.advance(&mut rewriting.rewrite).await {
            Ok(false) => {
                model.saving = Some(rewriting.rewrite.percent());
                self.rewriting = Some(rewriting);
            }
            Ok(true) => {
                let (records, totals) = rewriting.rewrite.into_parts();
                let after = Household::new(records, totals, model.household.chance());
                let before = std::mem::replace(&mut model.household, after);
                match rewriting.occasion {
                    Occasion::Restore(plan) => {
                        model.follow(Ok(Go::Afresh(Screen::Menu)));
                        model.cues.push(Cue::Restored { plan });
                    }
                    Occasion::Amendment { changes_who } => {
                        model.household.keep_unplayed_matches_of(&before);
                        model.people_changed(changes_who);
                    }
                }
            }
            Err(error) => {
                log::error!("the saved files could not be rewritten: {error}");
                model.follow(Err(Refusal::NoRoom));
            }
        }
        true
    }
}
