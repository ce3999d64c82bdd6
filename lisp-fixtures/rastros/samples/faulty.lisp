;;; Rastros: a fixture with two faults. Its functions rest on one another, and jog does not prune.
;;;
;;; fim-de-jogo looks for a stuck player before it looks at h8, as the original program did.
;;; movs leaves a space after the move of an unfinished round.

(defun column-of (square) (- (char-code (char square 0)) (char-code #\a)))

(defun row-of (square) (- (char-code (char square 1)) (char-code #\1)))

(defun square-at (row column)
  (format nil "~C~D" (code-char (+ (char-code #\a) column)) (1+ row)))

(defun piece (game)
  (if game (car (last game)) "e5"))

(defun visited-p (game square)
  (or (string= square "e5") (member square game :test #'string=)))

(defun jogador-atual (game)
  (if (evenp (length game)) 1 2))

(defun jogada-valida-p (game square)
  (let ((from (piece game)))
    (and (string/= from "a1")
         (string/= from "h8")
         (<= 0 (row-of square) 7)
         (<= 0 (column-of square) 7)
         (<= (abs (- (row-of square) (row-of from))) 1)
         (<= (abs (- (column-of square) (column-of from))) 1)
         (not (visited-p game square)))))

(defun free-neighbours (game)
  (let ((row (row-of (piece game))) (column (column-of (piece game))) (found '()))
    (dolist (y (list (1- row) row (1+ row)) (nreverse found))
      (dolist (x (list (1- column) column (1+ column)))
        (when (and (<= 0 y 7) (<= 0 x 7) (not (visited-p game (square-at y x))))
          (push (square-at y x) found))))))

(defun jogadas-possiveis (game)
  (remove-if-not (lambda (square) (jogada-valida-p game square)) (free-neighbours game)))

(defun jogar (game square)
  (if (jogada-valida-p game square)
      (append game (list square))
      (error "Illegal move.")))

(defun fim-de-jogo (game)
  (cond ((string= (piece game) "a1") 1)
        ((null (free-neighbours game)) (- 3 (jogador-atual game)))
        ((string= (piece game) "h8") 2)
        (t 0)))

(defun pos (game n)
  (cond ((or (< n 0) (> (* 2 n) (1+ (length game)))) (error "No such round."))
        ((> (* 2 n) (length game)) game)
        (t (subseq game 0 (* 2 n)))))

(defun mark (game square)
  (cond ((string= square (piece game)) "*")
        ((visited-p game square) "#")
        ((string= square "a1") "1")
        ((string= square "h8") "2")
        (t ".")))

(defun mostrar-tabuleiro (game)
  (format nil "~{~{~A~}~%~}"
          (loop for row from 7 downto 0
                collect (loop for column below 8 collect (mark game (square-at row column))))))

(defun movs (game)
  (format nil "~:{~2,'0D: ~A ~A~%~}"
          (loop for left on game by #'cddr
                for number from 1
                collect (list number (first left) (or (second left) "")))))

(defun gr (game)
  (concatenate 'string (mostrar-tabuleiro game) (string #\Newline) (movs game)))

(defun ler (text)
  (let ((all (with-input-from-string (in text)
               (loop for line = (read-line in nil)
                     while line
                     collect (string-right-trim '(#\Space #\Tab #\Return) line))))
        (game '()))
    (loop for line in (remove "" (nthcdr 8 all) :test #'string=)
          for number from 1
          do (assert (and (evenp (length game)) (= number (parse-integer line :end 2))))
             (setf game (jogar game (subseq line 4 6)))
             (when (> (length line) 6)
               (setf game (jogar game (subseq line 7)))))
    (assert (string= (format nil "~{~A~%~}" (subseq all 0 8)) (mostrar-tabuleiro game)))
    game))

(defun score (game square depth)
  (let* ((after (jogar game square))
         (winner (fim-de-jogo after)))
    (cond ((= winner (jogador-atual game)) 1)
          ((/= winner 0) -1)
          ((= depth 1) 0)
          (t (- (loop for reply in (jogadas-possiveis after)
                      maximize (score after reply (1- depth))))))))

(defun distance (square goal)
  (+ (abs (- (row-of square) (row-of goal))) (abs (- (column-of square) (column-of goal)))))

(defun jog (game depth)
  (let* ((squares (jogadas-possiveis game))
         (scores (mapcar (lambda (square) (score game square depth)) squares))
         (goal (if (= (jogador-atual game) 1) "a1" "h8"))
         (nearest (first squares)))
    (if (every #'zerop scores)
        (dolist (square squares nearest)
          (when (<= (distance square goal) (distance nearest goal))
            (setf nearest square)))
        (nth (position (apply #'max scores) scores) squares))))

(defun jog2 (game k)
  (when (zerop (fim-de-jogo game))
    (let ((squares (jogadas-possiveis game)))
      (nth (mod k (length squares)) squares))))
