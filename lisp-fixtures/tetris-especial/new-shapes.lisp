
;;; The shapes of the special season (ESP-1 and ESP-2), which end its support file.

(macrolet ((define-shape (name cells)
             `(defconstant ,name (if (boundp ',name) (symbol-value ',name) ,cells))))
  (define-shape peca-u0 #2A((t t t) (t nil t) (t nil t)))
  (define-shape peca-u1 #2A((t t t) (t nil nil) (t t t)))
  (define-shape peca-u2 #2A((t nil t) (t nil t) (t t t)))
  (define-shape peca-u3 #2A((t t t) (nil nil t) (t t t)))

  (define-shape peca-bomba #2A((t))))
