;;; The player: FOR-5 and FOR-6.

;;; filtrar-tamanho

(case words-of-a-length :clause for-5 :says "Longer and shorter words are dropped."
  (expect (filtrar-tamanho (list "bala" "sol" "bolas" "cola") 4) ("bala" "cola")))

(case length-keeps-order :clause for-5 :says "The words that are kept stay in their order."
  (expect (filtrar-tamanho (list "sol" "bala" "ave" "mar") 3) ("sol" "ave" "mar")))

(case no-word-of-that-length :clause for-5 :says "With no word of that length, the list is empty."
  (expect (filtrar-tamanho (list "bala" "sol") 5) nil)
  (expect (filtrar-tamanho nil 4) nil))

;;; filtrar-letra

(case every-position :clause for-5 :says "A word needs the letter at every position of the answer."
  (expect (filtrar-letra (list "bala" "bola" "bolo" "cola" "mala") "a" (list 1 3))
          ("bala" "mala")))

(case no-other-position :clause for-5 :says "A word that also has the letter elsewhere is dropped."
  (expect (filtrar-letra (list "bala" "bola" "bolo" "cola" "mala") "a" (list 3))
          ("bola" "cola")))

(case after-a-miss :clause for-5 :says "An empty answer keeps the words without the letter."
  (expect (filtrar-letra (list "mala" "bola" "bolo" "bala") "o" nil) ("mala" "bala")))

(case no-word-fits :clause for-5 :says "When no word fits the answer, the list is empty."
  (expect (filtrar-letra (list "bala" "bola") "b" (list 2)) nil))

(case filter-case :clause for-5 :says "A capital does not stand for its small letter."
  (expect (filtrar-letra (list "Ana" "ana" "ema") "a" (list 2)) ("Ana" "ema")))

;;; frequencias

(case counts-best-first :clause for-6 :says "Letters come with their counts, highest first."
  (expect (frequencias (list "bala" "bola" "bolo" "cola" "mala") nil)
          (("a" 6) ("l" 5) ("o" 4) ("b" 3) ("c" 1) ("m" 1))))

(case every-occurrence-counts :clause for-6 :says "A letter counts as often as it occurs in a word."
  (expect (frequencias (list "arara") nil) (("a" 3) ("r" 2))))

(case ties-by-first-appearance :clause for-6
  :says "Equal counts are in the order of first appearance, word by word."
  (expect (frequencias (list "sol" "mar") nil)
          (("s" 1) ("o" 1) ("l" 1) ("m" 1) ("a" 1) ("r" 1)))
  (expect (frequencias (list "ta" "at") nil) (("t" 2) ("a" 2))))

(case tried-letters-are-left-out :clause for-6 :says "A letter that was tried is not counted."
  (expect (frequencias (list "bola" "cola") (list "a" "x" "o")) (("l" 2) ("b" 1) ("c" 1))))

(case nothing-to-count :clause for-6 :says "With no untried letter, the list is empty."
  (expect (frequencias (list "ovo") (list "o" "v")) nil)
  (expect (frequencias nil nil) nil))

(case count-case :clause for-6 :says "A capital is counted apart from its small letter."
  (expect (frequencias (list "Ana") (list "N")) (("A" 1) ("n" 1) ("a" 1))))

;;; escolher-letra

(case commonest-letter :clause for-6 :says "The letter with the most occurrences is chosen."
  (expect (escolher-letra (list "bala" "bola" "bolo" "cola" "mala") nil) "a"))

(case occurrences-not-words :clause for-6 :says "Three times in one word beats once in each of two."
  (expect (escolher-letra (list "torre" "arara" "tinto") (list "r" "t")) "a"))

(case tie-goes-to-the-first-met :clause for-6 :says "Of equally common letters, the first to appear is chosen."
  (expect (escolher-letra (list "mato" "gato") (list "a")) "t")
  (expect (escolher-letra (list "mato" "gato") (list "a" "t" "o")) "m"))

(case no-letter-left :clause for-6 :says "With no untried letter, there is none to choose."
  (expect (escolher-letra (list "ovo") (list "v" "o")) nil)
  (expect (escolher-letra nil nil) nil))
