;;; Your own correct solution. It gives the expected values, and when a student's RUN-LENGTH is
;;; wrong, this one stands in for it so that their ENCODE can still earn its marks.

(defun run-length (items)
  (or (position (first items) items :test #'/=) (length items)))

(defun encode (items)
  (when items
    (let ((count (run-length items)))
      (cons (list count (first items)) (encode (nthcdr count items))))))

(defun commonest (items)
  (first (sort (copy-list items) #'> :key (lambda (item) (count item items)))))
