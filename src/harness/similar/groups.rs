//! Submissions that are joined by pairs, at first hand or through others.

/// For each of `count` submissions, the first member of its group.
pub fn leaders(count: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut above = Vec::from_iter(0..count);
    for pair in pairs {
        let [one, other] = pair.map(|member| leader(&mut above, member));
        above[one.max(other)] = one.min(other);
    }
    (0..count).map(|it| leader(&mut above, it)).collect()
}

fn leader(above: &mut [usize], mut member: usize) -> usize {
    while above[member] != member {
        above[member] = above[above[member]];
        member = above[member];
    }
    member
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chain_is_one_group() {
        let leaders = super::leaders(6, [[4, 5], [1, 3], [3, 5]]);
        assert_eq!(leaders, [0, 1, 2, 1, 1, 1]);
    }
}
