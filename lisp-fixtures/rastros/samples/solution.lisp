;;; Rastros: a fixture, and a correct solution.
;;;
;;; Inside, a square is a number from 0 (a1) to 63 (h8), and a trail is the list of the squares
;;; that the piece has been on, its own first.

;;; Squares and trails

(defun square-of (name)
  "The square called NAME, or NIL if there is none."
  (and (= (length name) 2)
       (let ((column (position (char name 0) "abcdefgh"))
             (row (position (char name 1) "12345678")))
         (and column row (+ (* 8 row) column)))))

(defun name-of (square)
  (multiple-value-bind (row column) (floor square 8)
    (coerce (list (char "abcdefgh" column) (char "12345678" row)) 'string)))

(defun trail-of (game)
  (reverse (mapcar #'square-of (cons "e5" game))))

(defun mover (trail)
  (if (oddp (length trail)) 1 2))

(defun goal-owner (square)
  (case square (0 1) (63 2)))

(defun steps (trail)
  "The squares that the piece may go to, in order."
  (unless (goal-owner (first trail))
    (multiple-value-bind (row column) (floor (first trail) 8)
      (loop for y from (max 0 (1- row)) to (min 7 (1+ row))
            nconc (loop for x from (max 0 (1- column)) to (min 7 (1+ column))
                        for square = (+ (* 8 y) x)
                        unless (member square trail)
                          collect square)))))

(defun winner (trail)
  (or (goal-owner (first trail))
      (and (null (steps trail)) (- 3 (mover trail)))))

(defun legal-p (game name)
  (and (member (square-of name) (steps (trail-of game))) t))

;;; The rules

(defun jogador-atual (game)
  (mover (trail-of game)))

(defun jogada-valida-p (game name)
  (legal-p game name))

(defun jogar (game name)
  (unless (legal-p game name)
    (error "~A cannot be played." name))
  (append game (list name)))

(defun fim-de-jogo (game)
  (or (winner (trail-of game)) 0))

(defun jogadas-possiveis (game)
  (mapcar #'name-of (steps (trail-of game))))

(defun pos (game n)
  (unless (<= 0 n (ceiling (length game) 2))
    (error "There is no round ~A." n))
  (subseq game 0 (min (* 2 n) (length game))))

;;; Text

(defun mostrar-tabuleiro (game)
  (let ((trail (trail-of game)))
    (with-output-to-string (out)
      (loop for row from 7 downto 0
            do (loop for square from (* 8 row) repeat 8
                     do (write-char (cond ((= square (first trail)) #\*)
                                          ((member square trail) #\#)
                                          ((goal-owner square) (digit-char (goal-owner square)))
                                          (t #\.))
                                    out))
               (terpri out)))))

(defun movs (game)
  (with-output-to-string (out)
    (loop for (one two) on game by #'cddr
          for number from 1
          do (format out "~2,'0D: ~A~@[ ~A~]~%" number one two))))

(defun gr (game)
  (format nil "~A~%~A" (mostrar-tabuleiro game) (movs game)))

(defun split (text separator)
  (loop for start = 0 then (1+ end)
        for end = (position separator text :start start)
        collect (subseq text start end)
        while end))

(defun clean-lines (text)
  "The lines of TEXT, less the blanks at the end of each and of the whole."
  (flet ((trim (text) (string-right-trim '(#\Space #\Tab #\Return #\Newline) text)))
    (mapcar #'trim (split (trim text) #\Newline))))

(defun ler (text)
  (let ((saved (clean-lines text))
        (game '()))
    (dolist (line (nthcdr 9 saved))
      (dolist (name (rest (split line #\Space)))
        (setf game (jogar game name))))
    ;; A sound file is just what its moves would be saved as.
    (unless (equal saved (clean-lines (gr game)))
      (error "The file does not agree with its moves."))
    game))

;;; Strategies

(defun negamax (trail depth assured enough)
  "What the player to move can force in DEPTH moves, kept between ASSURED and ENOUGH."
  (let ((winner (winner trail)))
    (cond (winner (if (= winner (mover trail)) 1 -1))
          ((zerop depth) 0)
          (t (dolist (square (steps trail) assured)
               (let ((score (- (negamax (cons square trail) (1- depth) (- enough) (- assured)))))
                 (setf assured (max assured score))
                 (when (>= assured enough)
                   (return assured))))))))

(defun distance-to-goal (square player)
  (let ((from-a1 (multiple-value-call #'+ (floor square 8))))
    (if (= player 1) from-a1 (- 14 from-a1))))

(defun jog (game depth)
  (let* ((trail (trail-of game))
         (squares (steps trail))
         (scores (loop for square in squares
                       collect (- (negamax (cons square trail) (1- depth) -1 1))))
         (distances (loop for square in squares
                          collect (distance-to-goal square (mover trail)))))
    (when squares
      (name-of (nth (if (every #'zerop scores)
                        (position (reduce #'min distances) distances :from-end t)
                        (position (reduce #'max scores) scores))
                    squares)))))

(defun jog2 (game k)
  (let ((names (jogadas-possiveis game)))
    (and names (nth (mod k (length names)) names))))
