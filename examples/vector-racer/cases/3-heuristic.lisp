;;;; The heuristic. Every road cell here leads to the finish (OPEN-5).

(case zero-at-the-finish :clause heu-1 :says "The estimate is 0 on each finish cell."
  (expect (estimate-at (loadtrack "sprint.txt") '(1 10)) 0)
  (expect (estimate-at (loadtrack "sprint.txt") '(2 10)) 0))

(case huge-on-obstacles :clause heu-1 :says "The estimate is most-positive-fixnum on an obstacle."
  (expect (eql (estimate-at (loadtrack "sprint.txt") '(2 9)) most-positive-fixnum) t)
  (expect (eql (estimate-at (loadtrack "sprint.txt") '(0 0)) most-positive-fixnum) t))

(case eight-neighbours :clause heu-2 :says "A step goes along a row, a column or a diagonal."
  (setf rows '("XXXXX"
               "XS00X"
               "X000X"
               "X00EX"
               "XXXXX"))
  (expect (estimate-at (parse-track rows) '(3 1)) 2)
  (expect (estimate-at (parse-track rows) '(1 3)) 2)
  (expect (estimate-at (parse-track rows) '(1 1)) 2))

(case nearest-finish :clause heu-2 :says "The steps are counted to the nearest finish cell."
  (setf rows '("XXXXXXXX"
               "XE0S00EX"
               "XXXXXXXX"))
  (expect (estimate-at (parse-track rows) '(1 3)) 2)
  (expect (estimate-at (parse-track rows) '(1 5)) 1))

(case ignores-velocity :clause heu-2 :says "The estimate does not depend on the velocity."
  (expect (compute-heuristic (car-at (loadtrack "sprint.txt") '(2 4) '(0 3))) 6))

(case round-the-bend :clause heu-3 :says "Steps go round a wall, even away from the finish."
  (expect (estimate-at (loadtrack "hairpin.txt") '(1 1)) 13))

(case between-corners :clause heu-3 :says "A step may pass diagonally between two obstacles."
  (setf rows '("XXXX"
               "XSXX"
               "XXEX"
               "XXXX"))
  (expect (estimate-at (parse-track rows) '(1 1)) 1))

(check fewest-steps :clause heu-2 :says "The estimate is the fewest steps by road to the finish."
  :trials 20
  :given ((rows (pick-track)) (cell (pick-cell "S0" rows)))
  (expect (estimate-at (parse-track rows) cell)))

(check any-detour :clause heu-3 :says "The steps of a detour all count." :trials 8
  :given ((rows (pick-track)) (cell (pick-detour rows)))
  (expect (estimate-at (parse-track rows) cell)))
