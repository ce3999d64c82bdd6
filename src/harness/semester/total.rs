//! The arithmetic: weights, the better of a resit and what it replaces, and rounding.

use super::plan::Plan;

/// Far more than binary fractions lose in a few sums, and far less than any mark.
const NOISE: f64 = 1e-9;

/// What one student has in one part.
pub enum Earned {
    Mark {
        share: f64,
        remarks: String,
    },
    Nothing,
    /// There is work, but no mark that is surely this student's. It is never a zero.
    Unsettled(String),
}

pub struct Total {
    pub exact: f64,
    pub rounded: f64,
    /// The indices of the resits that count.
    pub resits: Vec<usize>,
}

impl Total {
    pub fn of(plan: &Plan, earned: &[Earned]) -> Option<Self> {
        let shares = earned.iter().map(|earned| match earned {
            Earned::Mark { share, .. } => Some(*share),
            Earned::Nothing => Some(0.0),
            Earned::Unsettled(_) => None,
        });
        let shares: Vec<f64> = shares.collect::<Option<_>>()?;
        let weight = |part: usize| plan.parts[part].weight;
        let mut sum: f64 = (0..shares.len()).map(|it| weight(it) * shares[it]).sum();
        let mut resits = Vec::new();
        for (resit, part) in plan.parts.iter().enumerate() {
            let gain_on = |&old: &usize| weight(old) * (shares[resit] - shares[old]);
            let gain: f64 = part.replaces.iter().map(gain_on).sum();
            if gain > NOISE {
                sum += gain;
                resits.push(resit);
            }
        }
        let exact = plan.out_of * sum / (0..shares.len()).map(weight).sum::<f64>();
        let rounded = half_up(exact, plan.round_to);
        Some(Self {
            exact,
            rounded,
            resits,
        })
    }
}

/// A sum that should be 9.5 may come out as 9.499999999999998, and must still go up.
fn half_up(mark: f64, step: f64) -> f64 {
    (mark / step + 0.5 + NOISE).floor() * step
}
