;;;; Best-first searches.

;;; a* on races, where the heuristic can overestimate and so any path will do

(case a*-sprint :clause pro-6 :says "A* finds a path through a race."
  (setf p (guided-race (loadtrack "sprint.txt")))
  (expect-that (summaries (a* p)) (solves-p it p)))

(case a*-chicane :clause pro-6 :says "A* finds a path through a race that runs right to left."
  (setf p (guided-race (loadtrack "chicane.txt")))
  (expect-that (summaries (a* p)) (solves-p it p)))

(check a*-any-race :clause pro-6 :says "A* finds a path through any race." :trials 8
  :given ((rows (pick-track-if #'quick-race-p)))
  (setf p (guided-race (parse-track rows)))
  (expect-that (summaries (a* p)) (solves-p it p)))

;;; a* on invented problems, whose estimates are consistent

(case starts-at-a-goal :clause pro-1 :of a* :says "An initial goal gives a path of one state."
  (expect (summaries (a* (network '((1 2 1)) '(1 2)))) (((1 1) (0 0) nil 0))))

(case own-estimates :clause pro-2 :of a*
  :says "Goals, successors and estimates are the problem's, so a hopeless place is not expanded."
  (setf p (network '((1 6 1) (1 2 2) (2 3 2) (6 7 1)) '(3) '(4 2 0 0 0 9 9)))
  (expect-that (places-expanded #'a* p) (and (member 2 it) (subsetp it '(1 2 3)))))

(case frontier-empties :clause pro-6 :says "When no state is left to expand, the answer is NIL."
  (expect (summaries (a* (network '((1 2 1) (1 3 1) (2 3 1)) '(4)))) nil))

(case sums-costs :clause pro-7 :says "One dear move can beat several cheap ones."
  (setf p (network '((1 2 2) (2 3 2) (3 4 2) (1 5 4) (5 4 1)) '(4)))
  (expect-that (summaries (a* p)) (cheapest-p it p)))

(case cheaper-route-later :clause pro-7 :says "A cheaper route to a waiting state takes over."
  (setf p (network '((1 3 5) (1 2 1) (2 3 1) (3 4 1)) '(4)))
  (expect-that (summaries (a* p)) (cheapest-p it p)))

(case first-goal-seen :clause pro-7 :says "A goal ends the search when its turn comes, not before."
  (setf p (network '((1 4 4) (1 2 1) (2 3 2)) '(3 4) '(1 1)))
  (expect-that (summaries (a* p)) (cheapest-p it p)))

(check path-or-nil :clause pro-6 :says "An invented problem gives a path, or NIL when it has none."
  :trials 15
  :given ((links (pick-links)) (goals (pick-goals-if #'quick-p links)))
  (setf p (network links goals))
  (expect-that (summaries (a* p)) (if (least-cost p) (solves-p it p) (null it))))

(check cheapest-anywhere :clause pro-7 :says "Consistent estimates give a cheapest path."
  :trials 50
  :given ((links (pick-links 16))
          (goals (pick-goals-if #'long-but-quick-p links))
          (estimates (pick-estimates links goals)))
  (setf p (network links goals estimates))
  (expect-that (summaries (a* p)) (cheapest-p it p)))

(check no-wasted-expansion :clause pro-7 :trials 20
  :says "No place is expanded whose least g + h exceeds the cost of a cheapest path."
  :given ((links (pick-links 16))
          (goals (pick-goals-if #'long-but-quick-p links))
          (estimates (pick-estimates links goals)))
  (expect-that (places-expanded #'a* (network links goals estimates))
               (and (member 1 it) (subsetp it (promising-places links goals estimates)))))

;;; best-search, which earns a share of each case by the cost of its path

(case best-sprint :clause pro-8 :says "The path finishes the sprint. A cheaper one earns more."
  (setf p (guided-race (loadtrack "sprint.txt")))
  (expect-that (summaries (best-search p)) (quality it p)))

(case best-hairpin :clause pro-8 :says "The path finishes the hairpin. A cheaper one earns more."
  (setf p (guided-race (loadtrack "hairpin.txt")))
  (expect-that (summaries (best-search p)) (quality it p)))

(case best-chicane :clause pro-8 :says "The path finishes the chicane. A cheaper one earns more."
  (setf p (guided-race (loadtrack "chicane.txt")))
  (expect-that (summaries (best-search p)) (quality it p)))

(case best-shortcut :clause pro-8 :says "A path that jumps the wall is legal, and earns more."
  (setf p (guided-race (parse-track '("XXXXXXXX"
                                      "XS00000X"
                                      "X000000X"
                                      "XXXXXX0X"
                                      "XE00000X"
                                      "XXXXXXXX"))))
  (expect-that (summaries (best-search p)) (quality it p)))

(check best-any-race :clause pro-8 :says "The path finishes any race. A cheaper one earns more."
  :trials 6
  :given ((rows (pick-track-if #'quick-race-p)))
  (setf p (guided-race (parse-track rows)))
  (expect-that (summaries (best-search p)) (quality it p)))
