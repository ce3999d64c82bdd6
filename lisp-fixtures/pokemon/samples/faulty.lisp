;;; Fixture: the Pokemon battle with two faults. The damage goes through a float, and the XML
;;; writer escapes & last, which spoils the other two escapes.

(defun in-range (value least most)
  (unless (and (integerp value) (<= least value most))
    (error "~S is not a whole number from ~D to ~D." value least most))
  value)

;;; A Pokemon and its moves

(defun level-of (pokemon) (nth 1 pokemon))
(defun hp-of (pokemon) (nth 2 pokemon))
(defun full-hp-of (pokemon) (nth 3 pokemon))
(defun attack-of (pokemon) (nth 4 pokemon))
(defun defence-of (pokemon) (nth 5 pokemon))
(defun speed-of (pokemon) (nth 6 pokemon))
(defun special-of (pokemon) (nth 7 pokemon))
(defun types-of (pokemon) (subseq pokemon 8 10))
(defun moves-of (pokemon) (nth 10 pokemon))

(defun accuracy-of (move) (third move))
(defun power-of (move) (fourth move))
(defun pp-of (move) (fifth move))

(defun build-move (name type accuracy power pp)
  (list name (in-range type 0 15) (in-range accuracy 0 100) (in-range power 0 255)
        (in-range pp 0 255)))

(defun build-pokemon (name level hp stats type1 type2 moves)
  (in-range (length moves) 0 4)
  (append (list name (in-range level 1 100) (in-range hp 0 999) hp)
          (mapcar (lambda (stat) (in-range stat 0 999)) stats)
          (list (in-range type1 0 15) (in-range type2 0 16) moves)))

;;; The data file

(defun le-pokemon (text)
  (with-input-from-string (in text)
    (flet ((next-number () (parse-integer (read-line in))))
      (build-pokemon (read-line in)
                     (next-number)
                     (in-range (next-number) 1 999)
                     (loop repeat 4 collect (next-number))
                     (next-number)
                     (next-number)
                     (loop repeat (in-range (next-number) 0 4)
                           collect (build-move (read-line in) (next-number) (next-number)
                                               (next-number) (next-number)))))))

;;; Types

;; For each type of move: the types that take double damage, half, and none.
(defparameter *matchups*
  #((() (5) (8))                            ; Normal
    ((0 5 14) (2 3 7 13) (8))               ; Fighting
    ((1 7 11) (5 12) ())                    ; Flying
    ((7 11) (3 4 5 8) ())                   ; Poison
    ((3 5 9 12) (7 11) (2))                 ; Ground
    ((2 7 9 14) (1 4) ())                   ; Rock
    (() () ())                              ; Bird
    ((3 11 13) (1 2 8 9) ())                ; Bug
    ((8) () (0 13))                         ; Ghost
    ((7 11 14) (5 9 10 15) ())              ; Fire
    ((4 5 9) (10 11 15) ())                 ; Water
    ((4 5 10) (2 3 7 9 11 15) ())           ; Grass
    ((2 10) (11 12 15) (4))                 ; Electric
    ((1 3) (13) ())                         ; Psychic
    ((2 4 11 15) (10 14) ())                ; Ice
    ((15) () ())))                          ; Dragon

(defun multiplier (type defender)
  (destructuring-bind (double half none) (aref *matchups* (in-range type 0 15))
    (cond ((member defender double) 2)
          ((member defender half) 1/2)
          ((member defender none) 0)
          (t 1))))

(defun efetividade (type type1 type2)
  (* 100 (multiplier type (in-range type1 0 15)) (multiplier type (in-range type2 0 16))))

;;; Attacks

(defun move-with (id pokemon)
  (if (zerop (in-range id 0 (length (moves-of pokemon))))
      (list "Struggle" 0 100 50 0)
      (nth (1- id) (moves-of pokemon))))

(defun usable-ids (pokemon)
  (loop for move in (moves-of pokemon)
        for id from 1
        when (plusp (pp-of move)) collect id))

(defun calcula-dano (attacker defender id critical r)
  (let* ((move (move-with id attacker))
         (type (second move))
         (level (level-of attacker))
         (ratio (if (>= type 9)
                    (/ (special-of attacker) (max 1 (special-of defender)))
                    (/ (attack-of attacker) (max 1 (defence-of defender))))))
    (values (floor (* (+ (* (/ (+ level level 10) 250.0) ratio (power-of move)) 2)
                      (if (member type (types-of attacker)) 3/2 1)
                      (/ (apply #'efetividade type (types-of defender)) 100)
                      (if critical (/ (+ level level 5) (+ level 5)) 1)
                      (/ (in-range r 85 100) 100))))))

(defun hurt (pokemon damage)
  (setf (nth 2 pokemon) (max 0 (- (hp-of pokemon) damage))))

(defun realiza-ataque (attacker defender id h c r)
  (unless (member id (or (usable-ids attacker) '(0)))
    (error "Move ~S cannot be used." id))
  (let* ((critical (< (in-range c 0 511) (speed-of attacker)))
         (damage (calcula-dano attacker defender id critical r))
         (attacker (copy-tree attacker))
         (defender (copy-tree defender))
         (move (move-with id attacker)))
    (when (< (in-range h 0 99) (accuracy-of move))
      (hurt defender damage))
    (if (zerop id)
        (hurt attacker (floor damage 2))
        (decf (fifth move)))
    (list attacker defender)))

;;; The computer player

;; The first of IDS that has the highest MERIT.
(defun highest (ids merit)
  (reduce (lambda (best id) (if (> (funcall merit id) (funcall merit best)) id best)) ids))

(defun melhor-ataque (attacker defender)
  (flet ((estimate (id) (calcula-dano attacker defender id nil 85))
         (accuracy (id) (accuracy-of (move-with id attacker)))
         (pp (id) (pp-of (move-with id attacker))))
    (let* ((ids (usable-ids attacker))
           (knockouts (remove-if (lambda (id) (< (estimate id) (hp-of defender))) ids)))
      (cond ((null ids) 0)
            ((< (* 5 (hp-of attacker)) (full-hp-of attacker)) (highest ids #'estimate))
            ((rest knockouts) (highest knockouts (lambda (id) (+ (* 256 (accuracy id)) (pp id)))))
            (t (highest ids (lambda (id) (* (estimate id) (accuracy id)))))))))

;;; A battle

(defun batalha (p1 p2 seed)
  (in-range seed 1 2147483646)
  (flet ((draw (n) (mod (setf seed (mod (* 48271 seed) 2147483647)) n)))
    (flet ((attack (attacker defender)
             (realiza-ataque attacker defender (melhor-ataque attacker defender)
                             (draw 100) (draw 512) (+ 85 (draw 16)))))
      (do ((first-attacks (if (= (speed-of p1) (speed-of p2))
                              (zerop (draw 2))
                              (> (speed-of p1) (speed-of p2)))
                          (not first-attacks))
           (attacks 0 (1+ attacks)))
          ((or (zerop (hp-of p1)) (zerop (hp-of p2)) (= attacks 1000))
           (list (cond ((eq (zerop (hp-of p1)) (zerop (hp-of p2))) 0)
                       ((zerop (hp-of p2)) 1)
                       (t 2))
                 (hp-of p1) (hp-of p2) attacks))
        (let ((after (if first-attacks (attack p1 p2) (reverse (attack p2 p1)))))
          (setf p1 (first after) p2 (second after)))))))

;;; Writing XML

(defun replace-all (text old new)
  (let ((start (search old text)))
    (if start
        (concatenate 'string (subseq text 0 start) new
                     (replace-all (subseq text (+ start (length old))) old new))
        text)))

(defun escaped (text)
  (replace-all (replace-all (replace-all text "<" "&lt;") ">" "&gt;") "&" "&amp;"))

(defun element (tag &rest contents)
  (format nil "<~A>~{~A~}</~A>" tag contents tag))

(defun move-xml (id move)
  (element "attacks"
           (element "id" id)
           (element "name" (escaped (first move)))
           (element "type" (second move))
           (element "power" (power-of move))
           (element "accuracy" (accuracy-of move))
           (element "power_points" (pp-of move))))

(defun pokemon-xml (pokemon)
  (apply #'element "pokemon"
         (element "name" (escaped (first pokemon)))
         (element "level" (level-of pokemon))
         (element "attributes"
                  (element "health" (hp-of pokemon))
                  (element "attack" (attack-of pokemon))
                  (element "defense" (defence-of pokemon))
                  (element "speed" (speed-of pokemon))
                  (element "special" (special-of pokemon)))
         (append (mapcar (lambda (type) (element "type" type)) (types-of pokemon))
                 (mapcar #'move-xml '(1 2 3 4) (moves-of pokemon)))))

(defun cria-bs (pokemons)
  (in-range (length pokemons) 1 2)
  (concatenate 'string "<?xml version=\"1.0\" encoding=\"utf-8\"?>"
               (apply #'element "battle_state" (mapcar #'pokemon-xml pokemons))))

;;; Reading XML

(defun unescaped (text)
  (replace-all (replace-all (replace-all text "&lt;" "<") "&gt;" ">") "&amp;" "&"))

;; The text inside each TAG element of XML. No element of the format is inside one like it.
(defun insides (tag xml &optional (from 0))
  (let ((start (search (format nil "<~A>" tag) xml :start2 from)))
    (when start
      (let ((end (or (search (format nil "</~A>" tag) xml :start2 start)
                     (error "<~A> is never closed." tag))))
        (cons (subseq xml (+ start (length tag) 2) end) (insides tag xml end))))))

(defun inside (tag xml)
  (or (first (insides tag xml)) (error "There is no <~A>." tag)))

(defun numbers-in (tag xml)
  (mapcar #'parse-integer (insides tag xml)))

(defun read-moves (xml)
  (loop for id in (insides "id" xml)
        for index from 0
        do (in-range (parse-integer id) (1+ index) (1+ index))
        collect (apply #'build-move
                       (unescaped (nth index (insides "name" xml)))
                       (mapcar (lambda (tag) (nth index (numbers-in tag xml)))
                               '("type" "accuracy" "power" "power_points")))))

(defun read-pokemon (xml)
  (let* ((own (subseq xml 0 (search "<attacks>" xml)))
         (types (numbers-in "type" own)))
    (flet ((number-in (tag) (parse-integer (inside tag own))))
      (build-pokemon (unescaped (inside "name" own))
                     (number-in "level")
                     (number-in "health")
                     (mapcar #'number-in '("attack" "defense" "speed" "special"))
                     (first types)
                     (or (second types) 16)
                     (read-moves (subseq xml (length own)))))))

(defun le-bs (text)
  (let ((pokemons (insides "pokemon" (inside "battle_state" text))))
    (in-range (length pokemons) 1 2)
    (mapcar #'read-pokemon pokemons)))
