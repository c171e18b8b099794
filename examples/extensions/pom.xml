<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>cairn-examples</artifactId>
    <version>1</version>
  </parent>

  <artifactId>extensions</artifactId>
  <description>A source, a layer, a ranker and a cache of your own, on the module path.</description>
</project>
