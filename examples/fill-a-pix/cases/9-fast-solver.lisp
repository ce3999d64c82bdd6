;;; The cases get harder. A solver that runs out of time keeps the marks that it has so far.

;; The last puzzle has a solution, so that always giving NIL earns nothing.
(case best-no-solution :clause sol-2 :says "NIL is for puzzles whose clues disagree, 0 and 9 too."
  (expect (resolve-best (grid "...." ".90." "....")) nil)
  (expect (resolve-best (grid "0.1" "..." "..4")) nil)
  (expect (resolve-best (grid "12" "..")) nil)
  (expect (resolve-best (grid "4." "..")) #2a((1 1) (1 1))))

(check best-zeros-and-nines :clause sol-2 :trials 8
  :says "Clues of 0 and 9 are easy to paint, but they too can disagree."
  :given ((puzzle (quick (zeros-and-nines (some-picture 4 :min-side 3)))))
  (expect-that (resolve-best puzzle) (answers-p it puzzle)))

(check best-any-puzzle :clause sol-2 :trials 20
  :says "In any rectangle, the answer fits every clue, or is NIL when nothing does."
  :given ((puzzle (quick (any-puzzle (some-picture 4)))))
  (expect-that (resolve-best puzzle) (answers-p it puzzle)))

;;; In these three, there is always one clue that settles more cells by itself.

(case best-7-by-7 :clause sol-2 :says "A 7 by 7 puzzle is solved in time."
  (setf puzzle (grid ".....2."
                     "0..01.."
                     ".32.2.4"
                     "......."
                     "..8.5.2"
                     "2..63.."
                     "....1.0"))
  (expect-that (resolve-best puzzle) (solves-p it puzzle)))

(case best-10-by-10 :clause sol-2 :says "A 10 by 10 puzzle is solved in time."
  (setf puzzle (grid "0.....45.."
                     "...2.....3"
                     "..25.8.9.."
                     "2.4.687886"
                     "2..8......"
                     ".4.6..2..."
                     "..3.22.2.1"
                     "3..3.0...0"
                     ".5....0.0."
                     "..3.2....."))
  (expect-that (resolve-best puzzle) (solves-p it puzzle)))

(case best-15-by-15 :clause sol-2 :says "A 15 by 15 puzzle is solved in time."
  (setf puzzle (grid "..3.5........1."
                     "1....8..1.1.2.."
                     "..7.8.8..1.3.10"
                     "3.679.9....2.1."
                     "..4........22.."
                     ".0...6.7..0...3"
                     "0.0.1.4.....5.."
                     "2..3...7...2.6."
                     "2.3.6.8..6...4."
                     "..6.9..8.8.642."
                     "4.....9..98...0"
                     ".....6......4.."
                     "...5.4..35..430"
                     ".4..0.1......5."
                     "..31.....13...."))
  (expect-that (resolve-best puzzle) (solves-p it puzzle)))

;;; These two need overlapping clues to be compared, or good guesses.

(case best-hard-12-by-12 :clause sol-2 :says "A hard 12 by 12 puzzle is solved in time."
  (setf puzzle (grid "...3........"
                     ".0..5..43..1"
                     "..1...7432.."
                     "1...6.7..0.0"
                     ".....97..0.."
                     "03.5.8..4..."
                     "...3...7..4."
                     "........8.7."
                     "0.1.21....6."
                     "....202...3."
                     "....2.1..1.."
                     ".0..1..1..10"))
  (expect-that (resolve-best puzzle) (solves-p it puzzle)))

(case best-hard-17-by-17 :clause sol-2 :says "A hard 17 by 17 puzzle is solved in time."
  (setf puzzle (grid "3..10..0..2.1...."
                     "..44..2....5...1."
                     "..6.6....3..76..."
                     ".25..8..4.4..9..4"
                     "24....885..47.8.."
                     ".5677..7......6.5"
                     "..8.5............"
                     "..7.....0..0.0..1"
                     ".4...7.........1."
                     "12..6...1..4.6..."
                     "..24........7.53."
                     "..2..7.3.6.7..6.1"
                     ".2.2.4..........."
                     "121.......5..8..."
                     ".11.....2...5.89."
                     "...0.0....8.3...."
                     "0.......2..3..4.3"))
  (expect-that (resolve-best puzzle) (solves-p it puzzle)))
