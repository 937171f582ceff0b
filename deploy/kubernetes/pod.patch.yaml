# What the three stages have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-stage
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
        prometheus.io/path: /metrics
    spec:
      # SIGTERM drains within 30 s.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      # A Service named headwater-http would otherwise set HEADWATER_HTTP_PORT to a URL.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: headwater
          envFrom:
            - configMapRef:
                name: headwater
          env:
            - name: HEADWATER_KAFKA_USER
              valueFrom:
                secretKeyRef: { name: headwater-kafka, key: user, optional: true }
            - name: HEADWATER_KAFKA_PASSWORD
              valueFrom:
                secretKeyRef: { name: headwater-kafka, key: password, optional: true }
          ports:
            - name: http
              containerPort: 9464
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 15
            timeoutSeconds: 5
            failureThreshold: 4
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
            - name: kafka-ca
              mountPath: /etc/headwater/kafka
              readOnly: true
      volumes:
        - name: tmp
          emptyDir: {}
        - name: kafka-ca
          secret:
            secretName: headwater-kafka-ca
            optional: true
