;;; procura-retrocesso-mac-mrv: an arc that was revised once does not get back into the queue.

(defun maintain-arcs-once (p variable)
  (let ((seen (arcs-into p variable)))
    (flet ((enqueue (queue arcs)
             (let ((new (remove-if (lambda (arc) (member arc seen :test #'equal)) arcs)))
               (setf seen (append new seen))
               (append queue new))))
      (maintain-arcs p variable #'enqueue))))

(defun procura-retrocesso-mac-mrv (p)
  (backtrack p #'fewest-values #'maintain-arcs-once))
