;;;; Depth-first searches. Each has six cases on races and three on invented problems, which
;;;; divides its marks as REG-4 does. A race has nine moves from every state, so these are short.

;;; limdepthfirstsearch

(case one-move :clause pro-1 :of limdepthfirstsearch
  :says "A path lists the initial state, then each later one, and ends at its first goal."
  (setf p (race (parse-track '("XXXX"
                               "XSEX"
                               "XXXX"))))
  (expect-that (summaries (limdepthfirstsearch p 3)) (solves-within-p it p 3)))

(case limit-counts-moves :clause pro-3 :says "A limit of 4 allows four moves, and so five states."
  (setf p (race (loadtrack "sprint.txt")))
  (expect-that (summaries (limdepthfirstsearch p 4)) (solves-within-p it p 4)))

(case one-move-short :clause pro-4 :says "A limit that is one move too low gives :corte."
  (expect (summaries (limdepthfirstsearch (race (loadtrack "sprint.txt")) 3)) :corte))

(case limit-zero :clause pro-4 :says "A limit of 0 allows no move."
  (setf p (race (parse-track '("XXXX"
                               "XSEX"
                               "XXXX"))))
  (expect (summaries (limdepthfirstsearch p 0)) :corte))

(check just-enough :clause pro-3 :says "A path is found when the limit just allows one." :trials 8
  :given ((rows (pick-track-if #'short-race-p))
          (moves (1- (length (iterlimdepthfirstsearch (race (parse-track rows)))))))
  (setf p (race (parse-track rows)))
  (expect-that (summaries (limdepthfirstsearch p moves)) (solves-within-p it p moves)))

(check any-limit :clause pro-4 :says "A race gives a path within the limit, or else :corte."
  :trials 10
  :given ((rows (pick-track)) (moves (pick 0 2)))
  (setf p (race (parse-track rows)))
  (expect-that (summaries (limdepthfirstsearch p moves)) (right-for-limit-p it p moves)))

(case own-goals-and-links :clause pro-2 :of limdepthfirstsearch
  :says "Goals and successors are the problem's. A state met too deep may be met again sooner."
  (setf p (network '() '(1)))
  (expect (summaries (limdepthfirstsearch p 0)) (((1 1) (0 0) nil 0)))
  ;; Whichever end of the list is tried first, place 4 is met by a detour.
  (setf p (network '((1 2 1) (1 4 1) (1 3 1) (2 4 1) (3 4 1) (4 5 1) (5 6 1)) '(6)))
  (expect-that (summaries (limdepthfirstsearch p 3)) (solves-within-p it p 3)))

(case cut-or-exhausted :clause pro-4
  :says "One branch cut short gives :corte. With none, the answer is NIL."
  (setf links '((1 2 1) (1 3 1) (1 4 1) (3 5 1) (5 6 1)))
  (expect (summaries (limdepthfirstsearch (network links '(7)) 2)) :corte)
  (expect (summaries (limdepthfirstsearch (network links '(7)) 4)) nil))

(check limited-anywhere :clause pro-2 :of limdepthfirstsearch
  :says "An invented problem gives a path within the limit, :corte or NIL, as it should."
  :given ((links (pick-links)) (goals (pick-goals)) (moves (pick 0 5)))
  (setf p (network links goals))
  (expect-that (summaries (limdepthfirstsearch p moves)) (right-for-limit-p it p moves)))

;;; iterlimdepthfirstsearch

(case next-door :clause pro-1 :of iterlimdepthfirstsearch
  :says "A path of one move lists the initial state and the goal."
  (setf p (race (parse-track '("XXXX"
                               "XESX"
                               "XXXX"))))
  (expect (summaries (iterlimdepthfirstsearch p))
          (((1 2) (0 0) nil 0) ((1 1) (0 -1) (0 -1) -100))))

(case four-moves :clause pro-5 :says "The search deepens until it finds a path."
  (setf p (race (loadtrack "sprint.txt")))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (solves-within-p it p 4)))

(case over-the-wall :clause pro-5 :says "The fewest moves may jump a wall."
  (setf p (race (parse-track '("XXXXXX"
                               "XS0XEX"
                               "X00X0X"
                               "X0000X"
                               "XXXXXX"))))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (solves-within-p it p 2)))

(case nearer-finish :clause pro-5 :says "Of two finishes, the path goes to the one reached sooner."
  (setf p (race (parse-track '("XXXXXXXXXXXX"
                               "XE00000S00EX"
                               "XXXXXXXXXXXX"))))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (solves-within-p it p 2)))

(case stays-at-speed :clause pro-5 :says "A move need not change the velocity."
  (setf p (race (parse-track '("XXXXX"
                               "XS0EX"
                               "XXXXX"))))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (solves-within-p it p 2)))

(check fewest-moves :clause pro-5 :says "No path through the race has fewer moves." :trials 8
  :given ((rows (pick-track-if #'short-race-p)))
  (setf p (race (parse-track rows)))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (shortest-p it p)))

(case moves-not-costs :clause pro-2 :of iterlimdepthfirstsearch
  :says "Goals and successors are the problem's, and only the number of moves counts."
  (expect (summaries (iterlimdepthfirstsearch (network '((1 2 1)) '(1 2)))) (((1 1) (0 0) nil 0)))
  (setf p (network '((1 2 1) (1 4 9) (1 3 1) (2 4 1) (3 4 1) (4 5 1) (5 6 1) (6 7 1)) '(7)))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (solves-within-p it p 4)))

(case deepening-stops :clause pro-5 :says "When all branches end with no goal, the answer is NIL."
  (expect (summaries (iterlimdepthfirstsearch (network '((1 2 1) (2 3 1)) '(4)))) nil))

(check shortest-anywhere :clause pro-2 :of iterlimdepthfirstsearch
  :says "An invented problem gives a path with the fewest moves, or NIL when there is none."
  :given ((links (pick-links)) (goals (pick-goals-if #'shallow-p links)))
  (setf p (network links goals))
  (expect-that (summaries (iterlimdepthfirstsearch p)) (shortest-p it p)))
