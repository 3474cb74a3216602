use dayseed_core::Day;

/// Days played in a row. One missed day in any seven is forgiven, though not counted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// `played` may be in any order, with repeats. Today is not missed until it is over.
    pub fn of(played: &[Day], today: Day) -> Self {
        let ages = played.iter().filter_map(|day| usize::try_from(today.since(*day)).ok());
        let mut was_played = vec![false; ages.clone().max().map_or(0, |oldest| oldest + 1)];
        ages.for_each(|age| was_played[age] = true);

        let (mut streak, mut forgiven) = (Self::default(), None);
        for (age, &played) in was_played.iter().enumerate().rev() {
            if played {
                streak.current += 1;
                streak.longest = streak.longest.max(streak.current);
            } else if age > 0
                && streak.current > 0
                && forgiven.replace(age).is_some_and(|last| last - age < 7)
            {
                (streak.current, forgiven) = (0, None);
            }
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `x` is a day played, and the last character is today.
    fn streak(days: &str) -> (u32, u32) {
        let first: Day = "2028-02-28".parse().unwrap();
        let played: Vec<Day> =
            days.match_indices('x').map(|(i, _)| first.plus(i as i64).unwrap()).collect();
        let streak = Streak::of(&played, first.plus(days.len() as i64 - 1).unwrap());
        (streak.current, streak.longest)
    }

    #[test]
    fn counts_across_a_leap_day() {
        assert_eq!(streak("xxx"), (3, 3));
    }

    #[test]
    fn today_is_not_missed_yet() {
        assert_eq!(streak("xx."), (2, 2));
        assert_eq!(streak("xx.."), (2, 2));
        assert_eq!(streak("xx..."), (0, 2));
        assert_eq!(streak("."), (0, 0));
    }

    #[test]
    fn forgives_one_day_a_week() {
        assert_eq!(streak("x.xxxxxx.x"), (8, 8));
        assert_eq!(streak("x.xxxxx.x"), (1, 6));
        assert_eq!(streak("xxx..x.x"), (2, 3));
    }
}
