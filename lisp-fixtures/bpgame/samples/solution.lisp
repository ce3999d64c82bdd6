;;; BPGame: a fixture, and a correct solution.

;;; Fields

(defun crear-campo (rows columns)
  (make-array (list rows columns) :initial-element 1))

(defun inside-p (field cell)
  (array-in-bounds-p field (first cell) (second cell)))

(defun free-p (field cell)
  (and (inside-p field cell) (= (aref field (first cell) (second cell)) 1)))

(defun beside (cell direction)
  (mapcar #'+ cell direction))

(defun scorer (cell)
  (cond ((equal cell '(3 13)) 1)
        ((equal cell '(3 0)) 2)))

(defun colocar-jugadores (n seed)
  (let ((field (crear-campo 9 14)))
    (flet ((draw (limit)
             (setf seed (mod (* 48271 seed) 2147483647))
             (mod seed limit)))
      (dolist (left-edge '(0 7) field)
        (loop repeat (ceiling n 2)
              do (loop (let* ((column (+ left-edge (draw 7)))
                              (cell (list (draw 9) column)))
                         (when (and (free-p field cell) (not (scorer cell)) (not (equal cell '(4 7))))
                           (setf (aref field (first cell) column) 0)
                           (return)))))))))

(defun tirar (field ball direction strength)
  (loop repeat strength
        while (free-p field (beside ball direction))
        do (setf ball (beside ball direction))
        until (scorer ball))
  (list ball (scorer ball)))

;;; Searches

(defun ends-free-p (field from to)
  (unless (and (inside-p field from) (inside-p field to))
    (error "An end is outside the field."))
  (and (free-p field from) (free-p field to)))

(defun ruta-backtracking (field from to)
  (let ((fewest (make-array (array-dimensions field) :initial-element (array-total-size field)))
        (best nil))
    (labels ((visit (cell route count)
               (when (and (free-p field cell) (< count (aref fewest (first cell) (second cell))))
                 (setf (aref fewest (first cell) (second cell)) count)
                 (if (equal cell to)
                     (setf best (coerce (reverse route) 'string))
                     (loop for letter across "ULRD"
                           for direction in '((-1 0) (0 -1) (0 1) (1 0))
                           do (visit (beside cell direction) (cons letter route) (1+ count)))))))
      (when (ends-free-p field from to)
        (visit from '() 0))
      best)))

(defun heuristica (cell to)
  (let ((rows (abs (- (first cell) (first to))))
        (columns (abs (- (second cell) (second to)))))
    (+ (* 10 (max rows columns)) (* 4 (min rows columns)))))

(defun earlier-p (one other)
  "Compares two entries (F ROW COLUMN) of the open list."
  (loop for a in one
        for b in other
        unless (= a b)
          return (< a b)))

(defun ruta-a-estrella (field from to)
  ;; WAYS has, for each cell reached, its g and its route, last cell first.
  (let ((ways (make-hash-table :test #'equal))
        (open '()))
    (flet ((reach (cell g route)
             (let ((known (gethash cell ways)))
               (when (and (free-p field cell) (or (null known) (< g (first known))))
                 (setf (gethash cell ways) (list g (cons cell route))
                       open (merge 'list
                                   (list (cons (+ g (heuristica cell to)) cell))
                                   (delete cell open :key #'rest :test #'equal)
                                   #'earlier-p))))))
      (when (ends-free-p field from to)
        (reach from 0 '()))
      (loop while open
            do (let ((cell (rest (pop open))))
                 (destructuring-bind (g route) (gethash cell ways)
                   (when (equal cell to)
                     (return (list g (reverse route))))
                   (dolist (step '((-1 -1) (-1 0) (-1 1) (0 -1) (0 1) (1 -1) (1 0) (1 1)))
                     (reach (beside cell step) (+ g (if (member 0 step) 10 14)) route))))))))
