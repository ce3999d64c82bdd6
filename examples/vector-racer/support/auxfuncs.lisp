;;;; Reading tracks. Load datastructures.lisp first.

(defun make-vel (row column)
  (list row column))

(defun orderlistofcoordinates (positions)
  (stable-sort (copy-list positions) #'>
               :key (lambda (pos) (+ (* 10 (first pos)) (second pos)))))

(defun cells-marked (mark rows)
  "The positions of the character MARK in ROWS, in reading order."
  (loop for line in rows
        for row from 0
        nconc (loop for column below (length line)
                    when (char= (char line column) mark)
                      collect (list row column))))

(defun parse-cell (mark)
  (case mark
    (#\X nil)
    ((#\0 #\S #\E) t)
    (otherwise mark)))

(defun parse-track (rows)
  "A new track, from the lines of a track file."
  (make-track :size (list (length rows) (length (first rows)))
              :env (loop for line in rows collect (map 'list #'parse-cell line))
              :startpos (first (cells-marked #\S rows))
              :endpositions (orderlistofcoordinates (cells-marked #\E rows))))

(defun read-track-rows (stream)
  (loop for line = (read-line stream nil)
        while line
        collect (subseq line 0 (position #\Return line))))

(defun loadtrack (filename)
  (format t "Loading track: ~A" filename)
  (with-open-file (stream filename :if-does-not-exist nil)
    ;; A DEFVAR would make every parameter called TRACK dynamic.
    (setf (symbol-value 'track)
          (if stream (parse-track (read-track-rows stream)) (make-track)))))
