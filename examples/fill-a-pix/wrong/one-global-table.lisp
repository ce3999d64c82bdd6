;;; cria-psr: every CSP keeps its variables in the same global table.

(defvar *entries* (make-hash-table :test #'equal))

(defun cria-psr (variables domains constraints)
  (loop for variable in variables
        for domain in domains
        do (setf (gethash variable *entries*)
                 (make-entry :domain domain :constraints (constraints-on variable constraints))))
  (make-csp :variables variables :constraints constraints :entries *entries*))
