;;; Fixture: a correct solution of Genetic Puzzle, in the order of the specification.

(defconstant +population+ 11)

;;; Random numbers

(defun next-seed (seed)
  (mod (* 48271 seed) 2147483647))

;; Moves the variable SEED on, and gives a number below N.
(defmacro draw (n seed)
  `(mod (setf ,seed (next-seed ,seed)) ,n))

;; The value of CALL, which returns (value new-seed). The variable SEED gets the new seed.
(defmacro drawing (seed call)
  `(let ((result ,call))
     (setf ,seed (second result))
     (first result)))

;;; Rows and individuals

(defun tiles-in (row)
  (loop for tile below (integer-length row)
        when (logbitp tile row) collect tile))

(defun row-of (tiles)
  (reduce #'logior tiles :key (lambda (tile) (ash 1 tile)) :initial-value 0))

(defun all-but (used tiles)
  (logandc2 (1- (ash 1 tiles)) used))

(defun representacion (individual)
  (mapcan #'tiles-in individual))

(defun completar-fila (row used rows columns seed)
  (setf row (logandc2 row used))
  (loop while (< (logcount row) columns)
        do (setf row (logior row (logandc2 (ash 1 (draw (* rows columns) seed)) used))))
  (list row seed))

(defun crear-individuo (rows columns seed)
  (let ((used 0) (individual '()))
    (loop repeat (1- rows)
          do (push (drawing seed (completar-fila 0 used rows columns seed)) individual)
             (setf used (logior used (first individual))))
    (list (reverse (cons (all-but used (* rows columns)) individual)) seed)))

;;; Breeding

(defun cruzar-filas (mother father columns)
  (let ((half (ceiling columns 2)))
    (row-of (append (subseq (tiles-in mother) 0 half) (nthcdr half (tiles-in father))))))

;; A child's row before it is completed, and the new seed.
(defun breed-row (a b used rows columns seed)
  (let ((p (draw 60 seed)))
    (list (cond ((< p 50)
                 (if (evenp p) (cruzar-filas a b columns) (cruzar-filas b a columns)))
                ((< p 58)
                 (let ((z (drawing seed (completar-fila 0 0 rows columns seed))))
                   (if (evenp p) (cruzar-filas a z columns) (cruzar-filas z b columns))))
                (t (row-of (subseq (tiles-in (all-but used (* rows columns))) 0 columns))))
          seed)))

(defun crear-hijo (a b columns seed)
  (let ((rows (length a)) (used 0) (child '()))
    (loop for of-a in (butlast a)
          for of-b in b
          do (let ((row (drawing seed (breed-row of-a of-b used rows columns seed))))
               (push (drawing seed (completar-fila row used rows columns seed)) child)
               (setf used (logior used (first child)))))
    (list (reverse (cons (all-but used (* rows columns)) child)) seed)))

;;; Fitness

(defun calcular-fitness (individual colours columns)
  (flet ((worth (tile channel)
           (+ (nth channel (nth tile colours)) (mod tile columns))))
    (loop for row in individual
          for start from 0 by columns
          sum (loop with tiles = (tiles-in row)
                    for channel below 3
                    sum (abs (loop for tile in tiles
                                   for place from 0
                                   sum (- (worth tile channel)
                                          place
                                          (worth (+ start place) channel))))))))

;;; Evolution

(defun best-of (generation colours columns)
  (let ((best nil))
    (dolist (individual generation best)
      (let ((fitness (calcular-fitness individual colours columns)))
        (when (or (null best) (<= fitness (first best)))
          (setf best (list fitness individual)))))))

;; BESTS has the latest generation first.
(defun stagnant-best (bests)
  (and (>= (length bests) 4)
       (equal (second (first bests)) (second (second bests)))
       (second (first bests))))

(defun offspring (previous stagnant rows columns seed)
  (let* ((a (cond ((null stagnant) (nth (draw +population+ seed) previous))
                  ((= (draw 2 seed) 1) stagnant)
                  (t (drawing seed (crear-individuo rows columns seed)))))
         (b (nth (draw +population+ seed) previous)))
    (crear-hijo a b columns seed)))

(defun evolucionar (colours rows columns generations seed)
  (let ((bests '()) (previous '()))
    (loop repeat generations
          do (setf previous
                   (loop repeat +population+
                         collect (drawing seed
                                          (if previous
                                              (offspring previous (stagnant-best bests)
                                                         rows columns seed)
                                              (crear-individuo rows columns seed)))))
             (push (best-of previous colours columns) bests))
    (reverse bests)))
