apiVersion: apps/v1
kind: Deployment
metadata:
  name: headwater-link
  labels:
    app.kubernetes.io/name: headwater
    app.kubernetes.io/component: link
spec:
  # One writes and the other stands by. More replicas add no speed.
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: headwater
      app.kubernetes.io/component: link
  template:
    metadata:
      labels:
        app.kubernetes.io/name: headwater
        app.kubernetes.io/component: link
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: headwater
              app.kubernetes.io/component: link
      containers:
        - name: headwater
          image: headwater
          args: [run, --stage, link]
          resources:
            requests: { cpu: "1", memory: 2Gi }
            limits: { memory: 4Gi }
