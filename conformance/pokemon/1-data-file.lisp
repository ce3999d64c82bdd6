;;; The data file: POK-1.

(case file-with-two-moves :clause pok-1
  :says "The values keep their order, and the HP is also the maximum HP."
  (expect (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 13 2 "Peck" 2 95 35 30 "Hoot" 13 80 60 5))
          ("Owl" 20 55 55 30 25 40 35 2 13 (("Peck" 2 95 35 30) ("Hoot" 13 80 60 5)))))

(case names-with-spaces :clause pok-1
  :says "A name is its whole line, as a string."
  (expect (le-pokemon (lines "Mr. Barn Owl" 20 55 30 25 40 35 2 16 1 "2 Quick Pecks" 2 95 35 30))
          ("Mr. Barn Owl" 20 55 55 30 25 40 35 2 16 (("2 Quick Pecks" 2 95 35 30)))))

(case least-figures :clause pok-1
  :says "A Pokemon may have level 1, 1 HP, stats of 0 and no moves."
  (expect (le-pokemon (lines "Egg" 1 1 0 0 0 0 0 16 0)) ("Egg" 1 1 1 0 0 0 0 0 16 nil)))

(case greatest-figures :clause pok-1
  :says "The level goes up to 100, stats to 999, and power and PP to 255."
  (expect (le-pokemon (lines "Titan" 100 999 999 999 999 999 15 14 1 "Stomp" 15 100 255 255))
          ("Titan" 100 999 999 999 999 999 999 15 14 (("Stomp" 15 100 255 255)))))

(case no-last-newline :clause pok-1
  :says "The last line need not end in a newline."
  (setf text (concatenate 'string (lines "Owl" 20 55 30 25 40 35 2 16 1 "Peck" 2 95 35) "30"))
  (expect (le-pokemon text) ("Owl" 20 55 55 30 25 40 35 2 16 (("Peck" 2 95 35 30)))))

(case figures-out-of-range :clause pok-1
  :says "A value outside its range is an error."
  (expect (second (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 16 0))) 20)
  (expect-error (le-pokemon (lines "Owl" 0 55 30 25 40 35 2 16 0)))
  (expect-error (le-pokemon (lines "Owl" 101 55 30 25 40 35 2 16 0)))
  (expect-error (le-pokemon (lines "Owl" 20 0 30 25 40 35 2 16 0)))
  (expect-error (le-pokemon (lines "Owl" 20 55 1000 25 40 35 2 16 0)))
  (expect-error (le-pokemon (lines "Owl" 20 55 30 25 40 35 16 2 0)))
  (expect-error (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 16 1 "Peck" 2 101 35 30)))
  (expect-error (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 16 1 "Peck" 2 95 256 30)))
  (expect-error (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 16 5 "A" 0 1 1 1 "B" 0 1 1 1
                                   "C" 0 1 1 1 "D" 0 1 1 1 "E" 0 1 1 1))))

(case broken-file :clause pok-1
  :says "A file that ends too soon, or has a word for a number, is an error."
  (expect (second (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 16 0))) 20)
  (expect-error (le-pokemon (lines "Owl" 20 55 30 25 40 35 2 16 1 "Peck" 2 95)))
  (expect-error (le-pokemon (lines "Owl" "twenty" 55 30 25 40 35 2 16 0))))
