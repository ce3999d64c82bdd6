//! Explicit search trees.

use super::{between, one_of, spaced};
use crate::harness::assignment::{Input, without_each};
use crate::random::Random;

/// Writes the state with this number as a Lisp value of some type.
pub type Naming = fn(usize) -> String;

/// A node and all that is under it.
#[derive(Clone)]
pub struct Tree {
    /// Nodes with the same name are the same state, reached in two ways.
    pub name: usize,
    /// Of the whole path. Like `h`, it counts in a unit that the check chooses.
    pub cost: i64,
    pub h: i64,
    pub is_goal: bool,
    pub children: Vec<Tree>,
}

/// Draws a node's cost, given its parent's, and its heuristic.
pub type Pricing = fn(&mut Random, i64) -> (i64, i64);

impl Tree {
    fn leaf(name: usize, (cost, h): (i64, i64), is_goal: bool) -> Self {
        Self {
            name,
            cost,
            h,
            is_goal,
            children: Vec::new(),
        }
    }

    /// A tree of `size` nodes, bushy or deep. Each leaf is a goal with probability `goals`, and
    /// an inner node seldom.
    pub fn draw(random: &mut Random, size: usize, goals: f64, pricing: Pricing) -> Self {
        let mut root = Self::leaf(0, pricing(random, 0), false);
        let descent = one_of(random, &[0.55, 0.7, 0.85]);
        for name in 1..size {
            let mut parent = &mut root;
            while !parent.children.is_empty() && random.chance(descent) {
                let child = random.below(parent.children.len());
                parent = &mut parent.children[child];
            }
            parent.is_goal &= random.chance(0.1);
            let leaf = Self::leaf(name, pricing(random, parent.cost), random.chance(goals));
            parent.children.push(leaf);
        }
        root
    }

    /// One goal, `length` actions away, with dead ends on either side of the path.
    pub fn path(random: &mut Random, length: usize) -> Self {
        let node = |name, depth: usize, is_goal| Self::leaf(name, (depth as i64, 0), is_goal);
        (0..length).rfold(node(length, length, true), |rest, depth| {
            let mut children = vec![rest];
            if random.chance(0.2) {
                let dead_end = node(length + 1 + depth, depth + 1, false);
                children.insert(random.below(2), dead_end);
            }
            Self {
                children,
                ..node(depth, depth, false)
            }
        })
    }

    /// Paths of any lengths to goals of one cost. Each is walked to its end before the next is
    /// begun, so the goal added last may be the deepest, the shallowest, or neither.
    pub fn race(random: &mut Random) -> Self {
        const GOAL_COST: i64 = 4;
        let mut root = Self::leaf(0, (0, 0), false);
        for cost in 1..GOAL_COST {
            let name = 10 * cost as usize;
            let goal = Self::leaf(name, (GOAL_COST, 0), true);
            let path = (1..=between(random, 1..=4)).fold(goal, |rest, step| {
                Self::leaf(name + step, (cost, 0), false).over(vec![rest])
            });
            let position = between(random, 0..=root.children.len());
            root.children.insert(position, path);
        }
        root
    }

    /// The same tree, in which a grandchild of the root can also be reached in one action.
    pub fn with_shortcut(mut self, random: &mut Random) -> Self {
        let grandchildren = self.children.iter().flat_map(|child| &child.children);
        let again = random
            .pick(&Vec::from_iter(grandchildren))
            .copied()
            .cloned();
        let position = between(random, 0..=self.children.len());
        self.children.splice(position..position, again);
        self
    }

    /// The same tree, in which some actions lead back to a state that is above them, or beside one
    /// that is. Such an action ends in a leaf with that state's name.
    pub fn with_ways_back(&self, random: &mut Random, earlier: &[usize]) -> Self {
        let mut earlier = [earlier, &[self.name]].concat();
        let back = random.chance(0.6).then(|| one_of(random, &earlier));
        let mut children = Vec::new();
        for child in &self.children {
            children.push(child.with_ways_back(random, &earlier));
            earlier.push(child.name);
        }
        let position = random.below(children.len().max(1));
        let back = back.map(|name| Self::leaf(name, (0, 0), false));
        children.splice(position..position, back);
        self.over(children)
    }

    /// The first node with this name, which is the one that `graph-problem` finds.
    pub fn named(&self, name: usize) -> Option<&Self> {
        let mut below = self.children.iter().filter_map(|child| child.named(name));
        (self.name == name).then_some(self).or_else(|| below.next())
    }

    /// As `tree-problem` takes it, with costs in units of 1/`denominator`.
    pub fn nested(&self, denominator: i64) -> String {
        let number = |count| num_rational::Ratio::new(count, denominator);
        let (cost, h) = (number(self.cost), number(self.h));
        let children = spaced(&self.children, |child| child.nested(denominator));
        format!(
            "(n{} {cost} {h} {} {children})",
            self.name,
            self.goal_flag()
        )
    }

    /// As the rows that `graph-problem` takes. They have no heuristic.
    pub fn flat(&self, naming: Naming) -> String {
        let next = spaced(&self.children, |child| naming(child.name));
        let rest = spaced(&self.children, |child| child.flat(naming));
        let (name, goal) = (naming(self.name), self.goal_flag());
        format!("({name} {} {goal} {next}) {rest}", self.cost)
    }

    fn goal_flag(&self) -> &'static str {
        if self.is_goal { "t" } else { "nil" }
    }

    /// Every tree that is this one with `cut` made at one node, higher nodes first.
    fn with_each(&self, cut: fn(&Self) -> Vec<Self>) -> Vec<Self> {
        let mut trees = cut(self);
        for (position, child) in self.children.iter().enumerate() {
            for child in child.with_each(cut) {
                let (before, after) = (&self.children[..position], &self.children[position + 1..]);
                let children = before.iter().cloned().chain([child]);
                trees.push(self.over(children.chain(after.iter().cloned()).collect()));
            }
        }
        trees
    }

    fn over(&self, children: Vec<Self>) -> Self {
        Self { children, ..*self }
    }

    fn pruned(&self) -> Vec<Self> {
        let fewer = without_each(&self.children).into_iter();
        fewer.map(|children| self.over(children)).collect()
    }

    /// A child, under this node's name, in its place.
    fn bypassed(&self) -> Vec<Self> {
        let promoted = |child: &Self| Self {
            name: self.name,
            ..child.clone()
        };
        self.children.iter().map(promoted).collect()
    }

    fn cheapened(&self) -> Vec<Self> {
        let less = |value: i64| {
            let values = [0, value / 2, value - value.signum()].into_iter();
            // Steps of one would use up the budget on a large value.
            let values = values.take(if value.abs() < 10 { 3 } else { 2 });
            values.filter(move |&less| less != value)
        };
        let costs = less(self.cost).map(|cost| (cost, self.h));
        let prices = less(self.h).map(|h| (self.cost, h)).chain(costs);
        let priced = |(cost, h)| Self {
            cost,
            h,
            ..self.clone()
        };
        prices.map(priced).collect()
    }
}

impl Input for Tree {
    fn smaller(&self) -> Vec<Self> {
        let cuts = [Self::pruned, Self::bypassed, Self::cheapened];
        cuts.into_iter()
            .flat_map(|cut| self.with_each(cut))
            .collect()
    }
}
